// What has arrived in the inbox, as a chat message or an e-mail tells of it.
import { textFor, type Language } from '@/lib/domain/content/content'
import type { ProposalKind } from '@/lib/domain/proposals/proposal'
import { cut } from '@/lib/domain/text'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { notificationWords } from '@/lib/i18n/notifications'
import { projectRightsOf } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { loadCases } from '@/lib/server/proposals/cases'
import { fromRow, projectsOf } from '@/lib/server/proposals/store'
import { proposalPath, REFINE } from '@/lib/server/proposals/views'
import { wordingOf } from '@/lib/server/proposals/wording'
import { loadSkills } from '@/lib/server/skills/store'
import { skillPath } from '@/lib/server/skills/views'

export const MAX_LISTED = 10
const MAX_TEXT_LENGTH = 300
const MAX_PROJECT_LENGTH = 100

/** Proposals are found by their rows. Skill proposals have none, and are found by their time. */
export interface Span {
  afterRow: number
  upToRow: number
  since: Date
  until: Date
}

export interface Entry {
  id: string
  kind: ProposalKind | typeof REFINE
  path: string
  /** It concerns a restricted project, so `project` and `text` are null. */
  restricted: boolean
  project: string | null
  /** The proposed rule, or the skill's name. */
  text: string | null
}

export async function newestProposalRow(ctx: Context): Promise<number> {
  const newest = await ctx.db.proposal.findFirst({
    orderBy: { row: 'desc' },
    select: { row: true },
  })
  return newest?.row ?? 0
}

/** When the first and the last of the span's open proposals were made, in no order. */
export async function arrivalTimes(ctx: Context, span: Span): Promise<string[]> {
  const ends = [...(await proposalsIn(ctx, span, [], 1)), ...(await proposalsIn(ctx, span, [], -1))]
  const skills = await skillsIn(ctx, span, [])
  return [...ends, ...skills.flatMap(({ skill }) => skill.proposal ?? [])].map(
    ({ createdAt }) => createdAt,
  )
}

/** How many of the span's proposals are still open outside the projects `leftOut`, and the first of them. */
export async function newProposals(
  ctx: Context,
  span: Span,
  language: Language,
  leftOut: string[] = [],
): Promise<{ count: number; entries: Entry[] }> {
  const { hidden } = await projectRightsOf(ctx, null)
  const about = (projects: (string | null)[], project: string | null, text: string) =>
    projects.some((each) => each !== null && hidden.includes(each))
      ? { restricted: true, project: null, text: null }
      : { restricted: false, project, text: shortLine(text) }

  const cases = await loadCases(ctx, await proposalsIn(ctx, span, leftOut, MAX_LISTED))
  const skills = await skillsIn(ctx, span, leftOut)
  const entries = [
    ...cases.map((now): Entry => {
      const { id, kind } = now.proposal
      const { project, content } = wordingOf(now)
      const { rule } = textFor(content, language)
      return { id, kind, path: proposalPath({ id }), ...about(projectsOf(now), project, rule) }
    }),
    ...skills.map(({ id, project, skill }): Entry => ({
      id,
      kind: REFINE,
      path: skillPath({ id }),
      ...about([project], project, skill.name),
    })),
  ]
  const count = await ctx.db.proposal.count({ where: queuedIn(span, leftOut) })
  return { count: count + skills.length, entries: entries.slice(0, MAX_LISTED) }
}

/** Such as "New learning · example.com/acme/webshop: Use pnpm." It holds users' text. */
export function lineOf({ kind, restricted, project, text }: Entry, language: Language): string {
  const words = notificationWords[language]
  const { name } = proposalWords[language].kinds[kind]
  if (restricted) return `${name} · ${words.restricted}`
  return `${name} · ${shortLine(project ?? words.global, MAX_PROJECT_LENGTH)}: ${text}`
}

/** Without line breaks and invisible characters, with which a text could pass for a line of ours. */
export function shortLine(text: string, limit = MAX_TEXT_LENGTH): string {
  return cut(
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/\p{Cf}/gu, '')
      .trim(),
    limit,
  )
}

function queuedIn({ afterRow, upToRow }: Span, leftOut: string[]) {
  return { row: { gt: afterRow, lte: upToRow }, place: 'queued', project: { notIn: leftOut } }
}

/** A negative `take` counts from the newest. */
async function proposalsIn(ctx: Context, span: Span, leftOut: string[], take: number) {
  if (span.upToRow <= span.afterRow) return []
  const where = queuedIn(span, leftOut)
  const rows = await ctx.db.proposal.findMany({ where, orderBy: { row: 'asc' }, take })
  return rows.map((row) => fromRow(row).proposal)
}

async function skillsIn(ctx: Context, { since, until }: Span, leftOut: string[]) {
  const where = { stage: 'proposed', updatedAt: { gt: since }, project: { notIn: leftOut } }
  return (await loadSkills(ctx, where, { history: false })).filter(({ skill }) => {
    const made = new Date(skill.proposal?.createdAt ?? 0)
    return made > since && made <= until
  })
}
