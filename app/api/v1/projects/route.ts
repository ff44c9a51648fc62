import { apiRoute } from '@/app/_auth/api-route'
import { readProjects } from '@/lib/server/read-api/projects'

export const GET = apiRoute(({ ctx, actor, request }) =>
  readProjects(ctx, actor, new URL(request.url).searchParams),
)
