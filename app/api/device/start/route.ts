import { apiRoute } from '@/app/_auth/api-route'
import { callerAddress } from '@/app/_auth/request'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { deviceStartRequest } from '@/lib/protocol/device'
import { startDeviceLogin } from '@/lib/server/devices/device-flow'

export const POST = apiRoute(async ({ ctx, request, json }) => {
  const { name } = parseOrRefuse(deviceStartRequest, await json())
  return startDeviceLogin(ctx, { name, address: callerAddress(request.headers) })
})
