import type { Actor } from '@/lib/server/access/actor'
import { errorAnswer, jsonAnswer, type Answer } from '@/lib/server/api/answers'
import { callerOf } from '@/lib/server/api/caller'
import type { Context } from '@/lib/server/db/context'
import { SMALL_REQUEST_BYTES } from '@/lib/server/runtime/request-size'
import { serverContext } from '@/lib/server/runtime/server-context'
import { readJson } from './read-body'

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
      const actor = await callerOf(ctx, request.headers.get('authorization'))
      const json = (maxBytes = SMALL_REQUEST_BYTES) => readJson(request, maxBytes)
      const result = await handle({ ctx, actor, request, json })
      return result instanceof Response ? result : jsonResponse(result ?? {})
    } catch (error) {
      return errorResponse(error)
    }
  }
}

export function jsonResponse(body: unknown, status = 200): Response {
  return responseOf(jsonAnswer(body, status))
}

export function errorResponse(error: unknown): Response {
  return responseOf(errorAnswer(error))
}

function responseOf({ body, ...init }: Answer): Response {
  return new Response(body, init)
}
