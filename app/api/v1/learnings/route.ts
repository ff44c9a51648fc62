import { apiRoute } from '@/app/_auth/api-route'
import { readLearnings } from '@/lib/server/read-api/learnings'

export const GET = apiRoute(({ ctx, actor, request }) =>
  readLearnings(ctx, actor, new URL(request.url).searchParams),
)
