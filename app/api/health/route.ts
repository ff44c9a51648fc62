import { errorResponse, jsonResponse } from '@/app/_auth/api-route'
import { checkHealth } from '@/lib/server/runtime/health'
import { serverContext } from '@/lib/server/runtime/server-context'

export async function GET(): Promise<Response> {
  return serverContext().then(checkHealth).then(jsonResponse, errorResponse)
}
