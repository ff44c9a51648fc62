// What the API answers, whether Next.js sends it or the server's entry.
import { isRefusal, Refusal, type RefusalKind } from '@/lib/domain/refusal'
import { processLog } from '@/lib/server/runtime/log'

const DEFAULT_RETRY_SECONDS = 5

const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  duplicate: 409,
  ambiguous: 409,
  stale: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
}

export interface Answer {
  status: number
  headers: Record<string, string>
  body: string
}

export function jsonAnswer(value: unknown, status = 200): Answer {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' }
  return { status, headers, body: JSON.stringify(value) }
}

/** `{error: {kind, de, en}}`. A fault of ours is logged, and the caller is told to come back. */
export function errorAnswer(error: unknown): Answer {
  if (!isRefusal(error)) processLog().error({ err: error }, 'request failed')
  const refusal = isRefusal(error) ? error : serverFault()
  const status = isRefusal(error) ? STATUS[error.kind] : 500
  const answer = jsonAnswer({ error: { kind: refusal.kind, ...refusal.sentence } }, status)
  if (status === 429 || status === 503) {
    const seconds =
      'retryAfterSeconds' in refusal ? refusal.retryAfterSeconds : DEFAULT_RETRY_SECONDS
    answer.headers['retry-after'] = String(seconds)
  }
  if (status === 401) answer.headers['www-authenticate'] = 'Bearer'
  return answer
}

function serverFault(): Refusal {
  return new Refusal('unavailable', {
    de: 'Auf dem Server ist ein Fehler aufgetreten. Versuche es später noch einmal; die Ursache steht in seinem Protokoll.',
    en: 'Something failed on the server. Try again later; its log names the cause.',
  })
}
