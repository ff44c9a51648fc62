import type { Actor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { keyFor, nameIn, projectKeys } from '@/lib/server/storage/daily-counts'
import type { Breakdown, Scope } from './views'
import { COUNTED, firstDay, measuresOf, sumsOf } from './weeks'

const NAMED = 5

type Sums = Record<(typeof COUNTED)[number], number> & { key: string }

/** Only `visible` names are given, since a name may come from a learning that its author keeps private. */
export async function breakdownBy(
  ctx: Context,
  actor: Actor,
  by: keyof Scope,
  scope: Scope,
  visible: Set<string>,
): Promise<Breakdown> {
  const projects = projectKeys(actor, scope.project, { apart: by === 'project' })
  const topics = by === 'topic' && !scope.topic ? '!=' : '='
  const [found] = await ctx.db.$queryRawUnsafe<{ list: string }[]>(
    `SELECT json_group_array(json(sums)) AS list FROM (
       SELECT json_object('key', ${by}, ${COUNTED.map((name) => `'${name}', sum(${name})`).join(', ')}) AS sums
       FROM DailyCount WHERE topic ${topics} ? AND day >= ?
         AND project ${projects.in ? 'IN' : 'NOT IN'} (SELECT value FROM json_each(?))
       GROUP BY ${by} ORDER BY sum(shown) DESC, sum(learned) DESC, ${by})`,
    keyFor(scope.topic),
    firstDay(ctx),
    JSON.stringify(projects.in ?? projects.notIn),
  )
  const all = (JSON.parse(found?.list ?? '[]') as Sums[]).map((sums) => ({
    ...sums,
    name: nameIn(sums.key) ?? '',
  }))
  const top = all.filter(({ name }) => visible.has(name)).slice(0, NAMED)
  const rest = all.filter((sums) => !top.includes(sums))
  return {
    named: top.map((sums) => ({ name: sums.name, ...measuresOf(sums) })),
    others: rest.length > 0 ? measuresOf(sumsOf(COUNTED, rest)) : null,
  }
}
