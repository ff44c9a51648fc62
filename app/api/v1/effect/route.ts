import { apiRoute } from '@/app/_auth/api-route'
import { readEffect } from '@/lib/server/read-api/effect'

export const GET = apiRoute(({ ctx, actor, request }) =>
  readEffect(ctx, actor, new URL(request.url).searchParams),
)
