import { effectQuery } from '@/lib/protocol/read-api'
import { SESSION_COUNTS } from '@/lib/protocol/sync-terms'
import type { Actor } from '@/lib/server/access/actor'
import { requireDevice } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { COUNTED, sumsOf } from '@/lib/server/overview/weeks'
import { listDailyCounts } from '@/lib/server/storage/daily-counts'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { currentName } from '@/lib/server/storage/project-names'
import { listSessionCounts } from '@/lib/server/storage/session-counts'
import { pageOf, positionIn, readParameters } from './paging'

/** The sums behind the overview, by day. Sessions have no topic, so that filter leaves their counts alone. */
export async function readEffect(ctx: Context, actor: Actor, parameters: URLSearchParams) {
  requireDevice(actor)
  const {
    limit,
    cursor,
    topic,
    since = '',
    until,
    ...query
  } = readParameters(effectQuery, parameters)
  const after = positionIn('effect', cursor) ?? ''
  const project = query.project && (await currentName(ctx, query.project))
  const effects = await listDailyCounts(ctx, actor, { since, project, topic })
  const sessions = await listSessionCounts(ctx, actor, {
    since,
    project: project === GLOBAL ? undefined : project,
  })
  const all = [...new Set([...effects, ...sessions].map(({ day }) => day))]
    .filter((day) => day > after && (!until || day <= until))
    .sort()
  const { page, next } = pageOf('effect', all, limit, (day) => day)
  const days = page.map((day) => {
    const isThatDay = (counts: { day: string }) => counts.day === day
    return {
      day,
      ...sumsOf([...COUNTED, 'tokens'], effects.filter(isThatDay)),
      ...sumsOf(SESSION_COUNTS, sessions.filter(isThatDay)),
    }
  })
  return { days, next }
}
