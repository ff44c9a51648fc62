import { jsonResponse } from '@/app/_auth/api-route'
import { browserRoute } from '@/app/_auth/browser-route'
import { runLongWork } from '@/app/_page/long-work'
import { MINUTE_MS } from '@/lib/domain/time'
import { requireRole } from '@/lib/server/access/guards'
import { countAttempt } from '@/lib/server/access/rate-limit'
import { beginImport } from '@/lib/server/import-export/preview'
import { receiveUpload } from '@/lib/server/import-export/receive'

const UPLOADS = { name: 'upload', attempts: 30, windowMs: 10 * MINUTE_MS }

export const POST = browserRoute(async ({ ctx, actor, request }) => {
  // Before the body is read, so that strangers cost nothing.
  await countAttempt(ctx, UPLOADS, requireRole(actor, 'member').id)
  const { id, work } = await beginImport(ctx, actor, await receiveUpload(request))
  await runLongWork(work)
  return jsonResponse({ id })
})
