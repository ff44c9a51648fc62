import * as z from 'zod'
import { LIMITS } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { listInbox } from '@/lib/server/inbox/list'
import type { FacetValue } from '@/lib/server/storage/facet-names'
import { splitFacetKey } from '@/lib/server/storage/facets'
import { currentName } from '@/lib/server/storage/project-names'
import { visibleCounts } from '@/lib/server/storage/visible'
import { breakdownBy } from './breakdown'
import { listRankings } from './rankings'
import type { FirstSteps, Overview, Scope } from './views'
import { listWeeks } from './weeks'

const PROPOSALS_SHOWN = 4
const RANKED_SHOWN = 3
const MAX_CHOICES = 300

const nameSchema = z.string().max(LIMITS.name).optional()
const scopeSchema = z.object({ project: nameSchema, topic: nameSchema })

/** The team's last weeks. It reads only sums that are kept as things happen, and none is about a person. */
export async function getOverview(
  ctx: Context,
  actor: Actor,
  input: Scope = {},
): Promise<Overview> {
  requireRole(actor, 'member')
  const scope = parseOrRefuse(scopeSchema, input)
  if (scope.project) scope.project = await currentName(ctx, scope.project)
  const facets = await visibleCounts(ctx, actor)
  const [projects, topics] = [valuesOf(facets, 'project'), valuesOf(facets, 'topic')]
  const names = (values: FacetValue[]) => new Set(values.map(({ value }) => value))
  const { skills, items, total } = await listInbox(ctx, actor)
  return {
    waiting: { count: total.count, first: [...skills, ...items].slice(0, PROPOSALS_SHOWN) },
    firstSteps: facets.size === 0 ? await firstSteps(ctx) : null,
    weeks: await listWeeks(ctx, actor, scope),
    breakdowns: {
      project: await breakdownBy(ctx, actor, 'project', scope, names(projects)),
      topic: await breakdownBy(ctx, actor, 'topic', scope, names(topics)),
    },
    choices: { project: projects.slice(0, MAX_CHOICES), topic: topics.slice(0, MAX_CHOICES) },
    rankings: await listRankings(ctx, actor, { ...scope, limit: RANKED_SHOWN }),
  }
}

function valuesOf(facets: Map<string, number>, wanted: keyof Scope): FacetValue[] {
  return [...facets.keys()]
    .map(splitFacetKey)
    .flatMap(([facet, value]) => (facet === wanted ? [{ value, count: null }] : []))
}

async function firstSteps(ctx: Context): Promise<FirstSteps> {
  return {
    invited: (await ctx.db.person.count({ where: { isService: null }, take: 2 })) > 1,
    connected: (await ctx.db.device.count({ take: 1 })) > 0,
  }
}
