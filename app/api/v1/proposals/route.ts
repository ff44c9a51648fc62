import { apiRoute } from '@/app/_auth/api-route'
import { readProposals } from '@/lib/server/read-api/proposals'

export const GET = apiRoute(({ ctx, actor, request }) =>
  readProposals(ctx, actor, new URL(request.url).searchParams),
)
