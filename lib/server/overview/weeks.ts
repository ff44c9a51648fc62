import type { Effect } from '@/lib/domain/confidence/tally'
import { recordOf } from '@/lib/domain/effect/record'
import { DAY_MS } from '@/lib/domain/time'
import { SESSION_COUNTS } from '@/lib/protocol/sync-terms'
import type { Actor } from '@/lib/server/access/actor'
import { fromNow, type Context } from '@/lib/server/db/context'
import { listDailyCounts } from '@/lib/server/storage/daily-counts'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { listSessionCounts } from '@/lib/server/storage/session-counts'
import type { Measures, Scope, Week } from './views'

const WEEKS = 12
const DAYS_PER_WEEK = 7

export const COUNTED = [
  'learned',
  'shown',
  'followed',
  'repeated',
  'blocked',
  'overridden',
] as const

const daysAgo = (ctx: Context, days: number): string =>
  fromNow(ctx, -days * DAY_MS)
    .toISOString()
    .slice(0, 10)

export const firstDay = (ctx: Context): string => daysAgo(ctx, WEEKS * DAYS_PER_WEEK - 1)

export function sumsOf<Name extends string>(names: readonly Name[], rows: Record<Name, number>[]) {
  const sums = names.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0)])
  return Object.fromEntries(sums) as Record<Name, number>
}

export function measuresOf(counts: Effect & { learned: number }): Measures {
  const { shown, prevented, repeated, known } = recordOf(counts)
  return { learned: counts.learned, applied: shown, prevented, repeated, known }
}

export async function listWeeks(ctx: Context, actor: Actor, scope: Scope): Promise<Week[]> {
  const since = firstDay(ctx)
  const days = await listDailyCounts(ctx, actor, { since, ...scope })
  // Global rules apply in the sessions of every project.
  const project = scope.project === GLOBAL ? undefined : scope.project
  const sessions = await listSessionCounts(ctx, actor, { since, project })
  return Array.from({ length: WEEKS }, (_, index) => {
    const endedDaysAgo = (WEEKS - 1 - index) * DAYS_PER_WEEK
    const [from, to] = [daysAgo(ctx, endedDaysAgo + DAYS_PER_WEEK - 1), daysAgo(ctx, endedDaysAgo)]
    const isWithin = ({ day }: { day: string }): boolean => day >= from && day <= to
    return {
      from,
      to,
      ...measuresOf(sumsOf(COUNTED, days.filter(isWithin))),
      ...sumsOf(SESSION_COUNTS, sessions.filter(isWithin)),
    }
  })
}
