// Reads lists from GitHub's REST API through the user's own `gh`, which alone holds their token.
import { execFile } from 'node:child_process'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { causeOf } from '@/hooks-client/machine/fault-log'
import { Refusal } from '@/lib/domain/refusal'

const TIMEOUT_MS = 60_000
const MAX_PAGE_BYTES = 64 * 2 ** 20
const MAX_RETRIES = 2
const MAX_WAIT_MS = 120_000
/** GitHub asks for a minute if it names no time, and for more after each further refusal. */
const SECONDARY_WAIT_MS = 60_000

interface Reply {
  status: number
  headers: Map<string, string>
  body: string
  /** What `gh` says went wrong. */
  cause: string
}

export interface Page {
  items: unknown[]
  /** The address of the next page. */
  next: string | undefined
}

/** One request at a time, and none while a rate limit lasts. */
export class GitHub {
  private notBefore = 0
  private readonly hostArguments: string[]

  constructor(
    private readonly checkout: Checkout,
    private readonly wait: (milliseconds: number) => Promise<unknown>,
  ) {
    const remote = checkout.repository?.remotes.main
    if (!remote || remote.startsWith('local/')) {
      throw new Refusal('invalid', {
        en: 'This repository has no remote on GitHub, so there are no review comments to read.',
        de: 'Dieses Repository hat kein Remote auf GitHub, es gibt also keine Review-Kommentare.',
      })
    }
    this.hostArguments = process.env.GH_HOST ? [] : [`--hostname=${remote.split('/')[0]}`]
  }

  /** `gh` fills in `{owner}` and `{repo}`, and refuses a repository on a host that it does not know. */
  async page(address: string): Promise<Page> {
    for (let retries = 0; ; retries++) {
      const pause = this.notBefore - Date.now()
      if (pause > MAX_WAIT_MS || retries > MAX_RETRIES) throw rateLimited(this.notBefore)
      if (pause > 0) await this.wait(pause)
      const reply = await this.request(address)
      this.notBefore = nextRequestAt(reply, retries)
      if (reply.status === 200) return pageOf(reply)
      if (!isRateLimit(reply)) throw failed(reply.cause)
    }
  }

  private request(address: string): Promise<Reply> {
    // The user's settings must not put colours or a log into the output.
    const plain = { NO_COLOR: '1', CLICOLOR_FORCE: '0', GH_FORCE_TTY: '', GH_DEBUG: '0' }
    const options = {
      cwd: this.checkout.root,
      env: { ...process.env, ...plain, GH_PROMPT_DISABLED: '1' },
      timeout: TIMEOUT_MS,
      maxBuffer: MAX_PAGE_BYTES,
      windowsHide: true,
    }
    const args = ['api', address, '--include', ...this.hostArguments]
    return new Promise((resolve, reject) => {
      execFile('gh', args, options, (error, stdout, stderr) => {
        if (error?.code === 'ENOENT') return reject(notInstalled())
        const cause = causeOf(stderr.trim().replace(/\s+/g, ' ') || (error?.message ?? stdout))
        resolve({ ...parseReply(stdout), cause })
      })
    })
  }
}

function parseReply(output: string): Omit<Reply, 'cause'> {
  const [, head = '', body = ''] = /^(.*?)\r?\n\r?\n(.*)$/s.exec(output) ?? []
  const headers = [...head.matchAll(/^([\w-]+): (.*)/gm)].map(
    ([, name, value]) => [name!.toLowerCase(), value!] as const,
  )
  return { status: Number(/^HTTP\S+ (\d+)/.exec(head)?.[1]), headers: new Map(headers), body }
}

function pageOf({ headers, body }: Reply): Page {
  const next = /<(https?:[^>]+)>;\s*rel="next"/.exec(headers.get('link') ?? '')?.[1]
  try {
    const items: unknown = JSON.parse(body)
    if (Array.isArray(items)) return { items, next }
  } catch {
    // It is refused below, like any other answer that is no list.
  }
  throw new Refusal('unavailable', {
    en: "GitHub's answer is not a list of comments.",
    de: 'Die Antwort von GitHub ist keine Liste von Kommentaren.',
  })
}

/** A 403 can also mean that the user lacks a right. */
function isRateLimit({ status, headers, body }: Reply): boolean {
  const saysSo = headers.has('retry-after') || isUsedUp(headers) || /rate limit/i.test(body)
  return status === 429 || (status === 403 && saysSo)
}

function isUsedUp(headers: Reply['headers']): boolean {
  return headers.get('x-ratelimit-remaining') === '0'
}

function nextRequestAt(reply: Reply, retries: number): number {
  const milliseconds = (name: string): number => Number(reply.headers.get(name)) * 1000
  const named = [
    Date.now() + milliseconds('retry-after'),
    isUsedUp(reply.headers) ? milliseconds('x-ratelimit-reset') : NaN,
  ].filter((time) => time >= Date.now() - 1000)
  if (named.length > 0) return Math.max(...named)
  return isRateLimit(reply) ? Date.now() + SECONDARY_WAIT_MS * 2 ** retries : 0
}

function rateLimited(until: number): Refusal {
  const minutes = Math.max(1, Math.ceil((until - Date.now()) / 60_000))
  return new Refusal('unavailable', {
    en: `GitHub's rate limit is reached. Scan again in ${minutes} min.`,
    de: `Das Anfragelimit von GitHub ist erreicht. Starte den Scan in ${minutes} min erneut.`,
  })
}

function failed(cause: string): Refusal {
  return new Refusal('unavailable', {
    en: `The comments could not be read (${cause}). See whether you are logged in: gh auth status`,
    de: `Die Kommentare ließen sich nicht lesen (${cause}). Prüfe deine Anmeldung: gh auth status`,
  })
}

function notInstalled(): Refusal {
  return new Refusal('unavailable', {
    en: "This needs GitHub's command gh. Install it from https://cli.github.com, then run: gh auth login",
    de: 'Dafür braucht es GitHubs Befehl gh. Installiere ihn von https://cli.github.com und führe aus: gh auth login',
  })
}
