import { projectsQuery, type ApiProject } from '@/lib/protocol/read-api'
import type { Actor } from '@/lib/server/access/actor'
import { requireDevice } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { facetKey } from '@/lib/server/storage/facets'
import { visibleCounts } from '@/lib/server/storage/visible'
import { pageOf, positionIn, readParameters } from './paging'

export async function readProjects(ctx: Context, actor: Actor, parameters: URLSearchParams) {
  requireDevice(actor)
  const { limit, cursor } = readParameters(projectsQuery, parameters)
  const rows = await ctx.db.project.findMany({
    where: { name: { gt: positionIn('projects', cursor), notIn: hiddenFrom(actor) } },
    include: { names: { orderBy: { name: 'asc' } } },
    orderBy: { name: 'asc' },
    take: limit + 1,
  })
  const { page, next } = pageOf('projects', rows, limit, ({ name }) => name)
  const counts = await visibleCounts(ctx, actor)
  const projects = page.map(({ id, name, names, restricted }): ApiProject => ({
    id,
    name,
    aliases: names.map((each) => each.name).filter((each) => each !== name),
    restricted,
    learnings: counts.get(facetKey('project', name)) ?? 0,
  }))
  return { projects, next }
}
