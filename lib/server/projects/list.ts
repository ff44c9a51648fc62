import type { Actor } from '@/lib/server/access/actor'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { queueCounts } from '@/lib/server/proposals/queue'
import { facetKey } from '@/lib/server/storage/facets'
import { visibleCounts } from '@/lib/server/storage/visible'
import type { ProjectSummary } from './views'

/** The projects that this person may see, by name. */
export async function listProjects(ctx: Context, actor: Actor): Promise<ProjectSummary[]> {
  const counts = await visibleCounts(ctx, actor)
  const waiting = await queueCounts(ctx, actor)
  const projects = await ctx.db.project.findMany({ where: { name: { notIn: hiddenFrom(actor) } } })
  return projects
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((project) => {
      const key = facetKey('project', project.name)
      return { ...project, learnings: counts.get(key) ?? 0, waiting: waiting.get(key) ?? 0 }
    })
}
