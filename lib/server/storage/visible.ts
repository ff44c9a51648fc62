// What one actor sees of the search index and of the counts.
import type { Actor } from '@/lib/server/access/actor'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { readCounts, withoutCounted } from './facet-counts'
import { countedFacets, facetKey } from './facets'
import { readsAs } from './readers'
import { anyOf } from './text-index'

/** Narrows an expression for LearningSearch to the projects that the actor may see. */
export function inVisibleProjects(actor: Actor, match: string): string {
  const hidden = hiddenProjects(actor)
  return hidden ? `(${match}) NOT ${hidden}` : match
}

/** How many learnings the actor sees under each facet's value, most first. */
export async function visibleCounts(ctx: Context, actor: Actor): Promise<Map<string, number>> {
  const readers = readsAs(actor)
  const counts = await readCounts(ctx, readers)
  const hidden = hiddenProjects(actor)
  if (!hidden) return counts
  const [found] = await ctx.db.$queryRaw<{ groups: string }[]>`
    SELECT json_group_array(json_array(json(facets), count)) AS groups FROM (
      SELECT facets, count(*) AS count FROM Learning WHERE row IN (
        SELECT rowid FROM LearningSearch WHERE LearningSearch MATCH ${`${hidden} AND ${anyOf(readers)}`})
      GROUP BY facets)`
  const groups = JSON.parse(found?.groups ?? '[]') as [string[], number][]
  return withoutCounted(
    counts,
    groups.map(([facets, count]) => ({ facets: countedFacets(facets), count })),
  )
}

/** An expression for LearningSearch that finds what the actor may not see, or `null` if there is nothing. */
export function hiddenProjects(actor: Actor): string | null {
  const names = hiddenFrom(actor)
  return names.length > 0 ? anyOf(names.map((name) => facetKey('project', name))) : null
}
