import type { NextRequest } from 'next/server'
import { errorResponse } from '@/app/_auth/api-route'
import { nextAuth } from '@/app/_auth/next-auth'
import { readText } from '@/app/_auth/read-body'
import { requestOrigin } from '@/app/_auth/request'
import { SMALL_REQUEST_BYTES } from '@/lib/server/runtime/request-size'

async function handle(request: NextRequest): Promise<Response> {
  try {
    const { method, headers, nextUrl } = request
    // Next.js puts its own listening address in the URL; redirects need the one that the browser used.
    const url = requestOrigin(headers) + nextUrl.pathname + nextUrl.search
    const body = method === 'POST' ? await readText(request, SMALL_REQUEST_BYTES) : null
    return await nextAuth.handlers.POST(new Request(url, { method, headers, body }) as NextRequest)
  } catch (error) {
    return errorResponse(error)
  }
}

export { handle as GET, handle as POST }
