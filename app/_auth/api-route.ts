import { isRefusal, Refusal, type RefusalKind } from '@/lib/domain/refusal'
import { MINUTE_MS } from '@/lib/domain/time'
import { ANONYMOUS, type Actor } from '@/lib/server/access/actor'
import { countAttempt, type RateLimit } from '@/lib/server/access/rate-limit'
import type { Context } from '@/lib/server/db/context'
import { actorOfToken } from '@/lib/server/devices/tokens'
import { processLog } from '@/lib/server/runtime/log'
import { SMALL_REQUEST_BYTES } from '@/lib/server/runtime/request-size'
import { serverContext } from '@/lib/server/runtime/server-context'
import { readJson } from './read-body'

const PER_DEVICE: RateLimit = { name: 'device', attempts: 1200, windowMs: MINUTE_MS }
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

interface ApiCall {
  ctx: Context
  /** The device whose token came as "Authorization: Bearer", else anonymous. Cookies do not count. */
  actor: Actor
  request: Request
  /** Reads the body as JSON. Call it after the guard, so that strangers cost nothing. */
  json(maxBytes?: number): Promise<unknown>
}

/** A route for the client. What `handle` returns is sent as JSON, unless it is a Response. */
export function apiRoute(handle: (call: ApiCall) => Promise<unknown>) {
  return async (request: Request): Promise<Response> => {
    try {
      const ctx = await serverContext()
      const token = bearerToken(request)
      const actor = token === null ? ANONYMOUS : await actorOfToken(ctx, token)
      if (actor.kind === 'device') await countAttempt(ctx, PER_DEVICE, actor.deviceId)
      const json = (maxBytes = SMALL_REQUEST_BYTES) => readJson(request, maxBytes)
      const result = await handle({ ctx, actor, request, json })
      return result instanceof Response ? result : jsonResponse(result ?? {})
    } catch (error) {
      return errorResponse(error)
    }
  }
}

export function bearerToken(request: Request): string | null {
  return /^Bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? null
}

export function jsonResponse(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store' } })
}

/** `{error: {kind, de, en}}`. A fault of ours is logged, and the caller is told to come back. */
export function errorResponse(error: unknown): Response {
  if (!isRefusal(error)) processLog().error({ err: error }, 'request failed')
  const refusal = isRefusal(error) ? error : serverFault()
  const status = isRefusal(error) ? STATUS[error.kind] : 500
  const response = jsonResponse({ error: { kind: refusal.kind, ...refusal.sentence } }, status)
  if (status === 429 || status === 503) {
    const seconds =
      'retryAfterSeconds' in refusal ? refusal.retryAfterSeconds : DEFAULT_RETRY_SECONDS
    response.headers.set('retry-after', String(seconds))
  }
  if (status === 401) response.headers.set('www-authenticate', 'Bearer')
  return response
}

function serverFault(): Refusal {
  return new Refusal('unavailable', {
    de: 'Auf dem Server ist ein Fehler aufgetreten. Versuche es später noch einmal; die Ursache steht in seinem Protokoll.',
    en: 'Something failed on the server. Try again later; its log names the cause.',
  })
}
