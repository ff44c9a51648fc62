import { apiRoute } from '@/app/_auth/api-route'
import { readClientPackage } from '@/lib/server/runtime/client-package'

export const GET = apiRoute(async ({ request }) => {
  const bytes = await readClientPackage(new URL(request.url).pathname)
  return new Response(bytes, {
    headers: { 'content-type': 'application/gzip', 'cache-control': 'no-cache' },
  })
})
