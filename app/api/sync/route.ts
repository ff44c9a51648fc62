import { apiRoute, errorResponse } from '@/app/_auth/api-route'
import { MAX_SYNC_REQUEST_BYTES } from '@/lib/protocol/sync-terms'
import { requireDevice } from '@/lib/server/access/guards'
import { syncRound, versionRefusal } from '@/lib/server/sync/round'

const UPGRADE_REQUIRED = 426

export const POST = apiRoute(async ({ ctx, actor, json }) => {
  requireDevice(actor)
  const body = await json(MAX_SYNC_REQUEST_BYTES)
  const refusal = versionRefusal(body)
  if (!refusal) return syncRound(ctx, actor, body)
  const refused = errorResponse(refusal)
  return new Response(refused.body, { status: UPGRADE_REQUIRED, headers: refused.headers })
})
