// Requests to the team's server. Whatever goes wrong ends as a Refusal that a person can read.
import type * as z from 'zod'
import { inBothLanguages, Refusal, type RefusalKind } from '@/lib/domain/refusal'
import { connectionWords } from '@/lib/i18n/sync/connection'
import { isProxySet } from '@/lib/network/proxy-variables'
import { errorReply } from '@/lib/protocol/sync'

const ANSWER_WITHIN_MS = 15_000
const BODY_WITHIN_MS = 120_000

const KINDS: Record<number, RefusalKind> = {
  400: 'invalid',
  401: 'unauthenticated',
  403: 'forbidden',
  413: 'too_large',
  426: 'stale',
  429: 'rate_limited',
}

export interface Server {
  url: string
  token?: string
}

export class ServerRefusal extends Refusal {
  /** How long the server asked us to stay away. */
  retryAfterMs: number | null = null
}

export function refusal(
  kind: RefusalKind,
  say: (words: typeof connectionWords.en) => string,
): ServerRefusal {
  return new ServerRefusal(
    kind,
    inBothLanguages((language) => say(connectionWords[language])),
  )
}

export async function callServer<Reply>(
  { url, token }: Server,
  { method, path, body }: { method: 'GET' | 'POST' | 'DELETE'; path: string; body?: unknown },
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const dispatcher = isProxySet() ? (await import('@/lib/network/proxy')).proxyDispatcher() : null
  const patience = new AbortController()
  let timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS)
  let response: Response
  let text: string
  try {
    response = await fetch(url + path, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body === undefined ? null : JSON.stringify(body),
      // The token and the learnings go to this address and to no other.
      redirect: 'manual',
      signal: patience.signal,
      ...(dispatcher && { dispatcher }),
    })
    clearTimeout(timer)
    timer = setTimeout(() => patience.abort(), BODY_WITHIN_MS)
    text = await response.text()
  } catch (error) {
    if (patience.signal.aborted) throw refusal('unavailable', (words) => words.silent(url))
    throw refusal(
      'unavailable',
      (words) => words.unreachable(url, causeOf(error)) + (dispatcher ? ` ${words.proxySet}` : ''),
    )
  } finally {
    clearTimeout(timer)
    await dispatcher?.destroy()
  }
  const json = parseJson(text)
  const reply = response.ok ? schema.safeParse(json) : null
  if (reply?.success) return reply.data
  const refused = refusalIn(url, response, json)
  refused.retryAfterMs = retryAfterMs(response.headers)
  throw refused
}

function refusalIn(url: string, { status, headers }: Response, json: unknown): ServerRefusal {
  const error = errorReply.safeParse(json).data?.error
  if (error)
    return new ServerRefusal(KINDS[status] ?? 'unavailable', { de: error.de, en: error.en })
  const location = headers.get('location')
  if (location) return refusal('unavailable', (words) => words.redirected(url, location))
  if (status === 413) return refusal('too_large', (words) => words.tooLarge(url))
  if (status === 429 || status === 503)
    return refusal('unavailable', (words) => words.busy(url, status))
  return refusal('unavailable', (words) => words.foreign(url, status))
}

/** Seconds, or a date, which is measured by the sender's clock. */
function retryAfterMs(headers: Headers): number | null {
  const value = headers.get('retry-after') ?? ''
  const sentAt = Date.parse(headers.get('date') ?? '') || Date.now()
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - sentAt
  return wait >= 0 ? wait : null
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** `fetch` says only "fetch failed"; the reason lies below. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if ('code' in error && /^E[A-Z_]+$/.test(String(error.code))) return String(error.code)
  return error.cause ? causeOf(error.cause) : error.message
}
