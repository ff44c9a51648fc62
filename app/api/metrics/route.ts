import { errorResponse } from '@/app/_auth/api-route'
import { bearerToken } from '@/lib/server/api/caller'
import { readMetrics } from '@/lib/server/runtime/metrics'
import { serverContext } from '@/lib/server/runtime/server-context'

export async function GET(request: Request): Promise<Response> {
  try {
    const { text, contentType } = await readMetrics(
      await serverContext(),
      bearerToken(request.headers.get('authorization')),
    )
    return new Response(text, {
      headers: { 'content-type': contentType, 'cache-control': 'no-store' },
    })
  } catch (error) {
    return errorResponse(error)
  }
}
