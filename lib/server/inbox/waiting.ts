import { atLeast } from '@/lib/domain/team/roles'
import type { DeviceActor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { INBOX } from '@/lib/server/proposals/store'
import { REFINE } from '@/lib/server/proposals/views'

/**
 * How many proposals of each kind wait for this person; nothing for a member. A reviewer's every
 * sync asks, so it is one statement on the queue's counters.
 */
export async function waitingFor(
  ctx: Context,
  { person, projects }: Pick<DeviceActor, 'person' | 'projects'>,
): Promise<Record<string, number> | undefined> {
  if (!atLeast(person.role, 'reviewer')) return undefined
  const others = JSON.stringify([...projects.hidden, ...projects.reviewedByOthers])
  const [found] = await ctx.db.$queryRaw<{ counts: string }[]>`
    SELECT json_group_object(kind, count) AS counts FROM (
      SELECT kind, sum(count) AS count FROM (
        SELECT substr(facet, length('kind:') + 1) AS kind, count FROM FacetCount
          WHERE readers = ${INBOX} AND facet GLOB 'kind:*'
        UNION ALL SELECT kind, -1 FROM json_each(${others}) AS other
          CROSS JOIN Proposal ON place = 'queued' AND project = other.value
        UNION ALL SELECT ${REFINE}, 1 FROM Skill
          WHERE stage = 'proposed' AND project NOT IN (SELECT value FROM json_each(${others})))
      GROUP BY kind HAVING sum(count) > 0)`
  return JSON.parse(found?.counts ?? '{}') as Record<string, number>
}
