import { browserRoute } from '@/app/_auth/browser-route'
import { exportLearnings } from '@/lib/server/import-export/export'

export const GET = browserRoute(async ({ ctx, actor, request }) => {
  const query = Object.fromEntries(new URL(request.url).searchParams)
  const { fileName, mediaType, pieces } = await exportLearnings(ctx, actor, query)
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next()
      if (done) controller.close()
      else controller.enqueue(Buffer.from(value))
    },
  })
  return new Response(body, {
    headers: {
      'content-type': `${mediaType}; charset=utf-8`,
      'content-disposition': `attachment; filename="${fileName}"`,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  })
})
