import { apiRoute } from '@/app/_auth/api-route'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { devicePollRequest } from '@/lib/protocol/device'
import { pollDeviceLogin } from '@/lib/server/devices/device-flow'

export const POST = apiRoute(async ({ ctx, json }) =>
  pollDeviceLogin(ctx, parseOrRefuse(devicePollRequest, await json())),
)
