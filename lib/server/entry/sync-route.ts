// Syncs are nearly all of a server's requests. Next.js would take longer to route one than it takes
// to answer it, so the entry answers them itself.
import type { IncomingMessage } from 'node:http'
import { MAX_SYNC_REQUEST_BYTES } from '@/lib/protocol/sync-terms'
import { requireDevice } from '@/lib/server/access/guards'
import { errorAnswer, jsonAnswer, type Answer } from '@/lib/server/api/answers'
import { jsonOfBody } from '@/lib/server/api/body'
import { callerOf } from '@/lib/server/api/caller'
import { serverContext } from '@/lib/server/runtime/server-context'
import { syncRound, versionRefusal } from '@/lib/server/sync/round'

const UPGRADE_REQUIRED = 426

export async function answerSync(request: IncomingMessage): Promise<Answer> {
  if (request.method !== 'POST') return { status: 405, headers: { allow: 'POST' }, body: '' }
  try {
    const ctx = await serverContext()
    // Before the body is read, so that strangers cost nothing.
    const device = requireDevice(await callerOf(ctx, request.headers.authorization))
    const chunks = request.iterator({ destroyOnReturn: false })
    const length = request.headers['content-length']
    const body = await jsonOfBody({ length, chunks }, MAX_SYNC_REQUEST_BYTES)
    const refusal = versionRefusal(body)
    if (refusal) return { ...errorAnswer(refusal), status: UPGRADE_REQUIRED }
    return jsonAnswer(await syncRound(ctx, device, body))
  } catch (error) {
    return errorAnswer(error)
  } finally {
    // What is left of a refused body must be read, or the connection could not be used again.
    request.resume()
  }
}
