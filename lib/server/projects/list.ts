import type { Actor } from '@/lib/server/access/actor'
import { maySeeProject } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { linkedProjects } from '@/lib/server/devices/progress'
import { queueCounts } from '@/lib/server/proposals/store'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { facetKey, splitFacetKey } from '@/lib/server/storage/facets'
import { visibleCounts } from '@/lib/server/storage/visible'
import type { ProjectSummary } from './views'

/** The projects that a laptop has linked or that have an active learning, by name. */
export async function listProjects(ctx: Context, actor: Actor): Promise<ProjectSummary[]> {
  const counts = await visibleCounts(ctx, actor)
  const waiting = await queueCounts(ctx, actor)
  const withLearnings = [...counts.keys()]
    .map(splitFacetKey)
    .flatMap(([facet, name]) => (facet === 'project' && name !== GLOBAL ? [name] : []))
  return [...new Set([...withLearnings, ...(await linkedProjects(ctx))])]
    .filter((name) => maySeeProject(actor, name))
    .sort((a, b) => a.localeCompare(b))
    .map((name) => {
      const key = facetKey('project', name)
      return { name, learnings: counts.get(key) ?? 0, waiting: waiting.get(key) ?? 0 }
    })
}
