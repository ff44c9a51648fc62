// Next runs a page's server actions one after the other, so a slow model would hold up all the rest.
import { jsonResponse } from '@/app/_auth/api-route'
import { browserRoute } from '@/app/_auth/browser-route'
import { readJson } from '@/app/_auth/read-body'
import { ask } from '@/app/_page/act'
import { MODEL_TASKS, type ModelTask } from '@/app/_page/model-tasks'
import { MB } from '@/lib/server/runtime/request-size'

export const POST = browserRoute(async ({ request }) => {
  const task = new URL(request.url).pathname.split('/').at(-1) ?? ''
  if (!Object.hasOwn(MODEL_TASKS, task)) return jsonResponse({}, 404)
  return jsonResponse(
    await ask<unknown>(async ({ ctx, actor }) =>
      MODEL_TASKS[task as ModelTask](ctx, actor, Object(await readJson(request, MB))),
    ),
  )
})
