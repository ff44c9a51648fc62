// Reads a repository's pull-request comments, and keeps what reviewers ask for as leads.
import * as z from 'zod'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Lead } from '@/hooks-client/store/sessions/leads'
import { asksIn } from '@/lib/domain/instructions/review-comment'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { redact } from '@/lib/domain/redaction/redact'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import { subjectOf } from '@/lib/domain/signals/subject'
import type { GitHub } from './github'
import { keepLeads } from './keep'
import { Repeats, type Group } from './repeats'

/** Comments on lines of code, and the conversation, which GitHub lists with that of issues. */
const LISTS = ['pulls', 'issues'].map(
  (kind) => `repos/{owner}/{repo}/${kind}/comments?sort=created&direction=desc&per_page=100`,
)
const MAX_PAGES_PER_LIST = 30
const MAX_QUOTE_LENGTH = 300
const MAX_QUOTES = 5
const MIN_PULL_REQUESTS = 2
const PULL_REQUEST_COMMENT = /^(https?:\/\/[\w.:/-]+\/pull\/\d+)[\w/#-]*$/
const BOT_NAME = /\[bot\]$|[-_](?:ro)?bot$/i
const STRANGER = /^(?:NONE|FIRST_TIME)/

const commentSchema = z.object({
  html_url: z.string(),
  body: z.string().nullish(),
  created_at: z.iso.datetime({ offset: true }),
  in_reply_to_id: z.number().nullish(),
  author_association: z.string().default(''),
  /** Null once the account is deleted. */
  user: z.object({ login: z.string(), type: z.string().optional() }).nullable(),
})

interface Quote {
  text: string
  link: string
  pullRequest: string
  at: string
  isTeamRule: boolean
}

export interface ReviewScan {
  /** Comments by people on pull requests. */
  comments: number
  bots: number
  /** Entries that are not comments as GitHub documents them. */
  skipped: number
  /** There are older comments than those that were read. */
  truncated: boolean
  /** Why the reading ended early. What was read until then is kept. */
  stopped: Sentence | null
  added: number
  leads: (Lead & { links: string[] })[]
}

export async function scanReviews(
  workspace: Workspace,
  github: GitHub,
  onProgress?: (comments: number) => void,
): Promise<ReviewScan> {
  const reader = new Reader()
  let truncated = false
  let stopped: Sentence | null = null
  try {
    for (const list of LISTS) {
      let address: string | undefined = list
      for (let pages = 0; address && pages < MAX_PAGES_PER_LIST; pages++) {
        const { items, next } = await github.page(address)
        for (const item of items) reader.see(item)
        onProgress?.(reader.counts.comments)
        address = next
      }
      truncated ||= address !== undefined
    }
  } catch (error) {
    if (!isRefusal(error) || reader.counts.comments === 0) throw error
    stopped = error.sentence
  }
  const { added, leads } = keepLeads(workspace, reader.groups(), (group) =>
    reader.quotesOf(group).slice(0, MAX_QUOTES).map(quoteLine).join('\n'),
  )
  const linked = leads.map((lead) => ({ ...lead, links: lead.text.match(/\S+$/gm) ?? [] }))
  return { ...reader.counts, truncated, stopped, added, leads: linked }
}

/** As a JSON string, a comment cannot close its own quotation marks. */
function quoteLine({ text, link }: Quote): string {
  return `${JSON.stringify(text)} ${link}`
}

class Reader {
  readonly counts = { comments: 0, bots: 0, skipped: 0 }
  private readonly repeats = new Repeats()
  private readonly quotes = new Map<string, Quote[]>()
  /** A comment that is written during the scan moves the others to the next page. */
  private readonly seen = new Set<string>()

  see(item: unknown): void {
    const { data } = commentSchema.safeParse(item)
    if (!data) return void this.counts.skipped++
    const { html_url: link, user } = data
    const pullRequest = PULL_REQUEST_COMMENT.exec(link)?.[1]
    if (!pullRequest || this.seen.has(link)) return
    this.seen.add(link)
    if (user && (user.type === 'Bot' || BOT_NAME.test(user.login))) return void this.counts.bots++
    this.counts.comments++
    const at = new Date(data.created_at).toISOString()
    for (const ask of asksIn(redact(data.body ?? ''))) {
      const text = excerpt(ask.text, MAX_QUOTE_LENGTH).replace(/\s+/g, ' ')
      const terms = subjectOf(text)
      // A reply is mostly the author's answer, such as "Should be fixed now".
      if (terms.length === 0 || (data.in_reply_to_id && !ask.isRule)) continue
      const key = this.repeats.add({ kind: 'review', task: null, text, terms }, at)
      // Anybody can comment on a public repository.
      const isTeamRule = ask.isRule && !STRANGER.test(data.author_association)
      const quote = { text, link, pullRequest, at, isTeamRule }
      if (!this.quotes.get(key)?.push(quote)) this.quotes.set(key, [quote])
    }
  }

  /** What is a rule or was asked on several pull requests. `times` counts those. */
  groups(): Group[] {
    return this.repeats
      .groups()
      .flatMap((group) => {
        const quotes = this.quotesOf(group)
        const counts = quotes.length >= MIN_PULL_REQUESTS || quotes[0]?.isTeamRule
        return counts ? [{ ...group, times: quotes.length }] : []
      })
      .sort((a, b) => b.times - a.times)
  }

  /** One for each pull request: stated rules first, then the newest. */
  quotesOf({ subjects }: Group): Quote[] {
    const pullRequests = new Set<string>()
    return subjects
      .flatMap(({ key }) => this.quotes.get(key) ?? [])
      .sort((a, b) => Number(b.isTeamRule) - Number(a.isTeamRule) || b.at.localeCompare(a.at))
      .filter(({ pullRequest }) => !pullRequests.has(pullRequest) && pullRequests.add(pullRequest))
  }
}
