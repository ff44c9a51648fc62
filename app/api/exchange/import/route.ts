import { jsonResponse } from '@/app/_auth/api-route'
import { browserRoute } from '@/app/_auth/browser-route'
import { readForm } from '@/app/_auth/read-body'
import { textOf } from '@/app/_page/fields'
import { runLongWork } from '@/app/_page/long-work'
import { LIMITS } from '@/lib/domain/learning/schema'
import { MINUTE_MS } from '@/lib/domain/time'
import { requireRole } from '@/lib/server/access/guards'
import { countAttempt } from '@/lib/server/access/rate-limit'
import { beginImport } from '@/lib/server/import-export/preview'
import { UPLOAD } from '@/lib/server/import-export/upload'

const UPLOADS = { name: 'upload', attempts: 30, windowMs: 10 * MINUTE_MS }

export const POST = browserRoute(async ({ ctx, actor, request }) => {
  // Before the body is read, so that strangers cost nothing.
  await countAttempt(ctx, UPLOADS, requireRole(actor, 'member').id)
  const form = await readForm(request, UPLOAD.maxBytes)
  const paths = form.getAll('path').map((path) => String(path).slice(0, LIMITS.pattern))
  const files = await Promise.all(
    form
      .getAll('file')
      .filter((file) => typeof file !== 'string')
      .map(async (file, at) => ({
        name: file.name,
        path: paths[at] || undefined,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
  )
  const { id, work } = await beginImport(ctx, actor, { files, project: textOf(form, 'project') })
  await runLongWork(work)
  return jsonResponse({ id })
})
