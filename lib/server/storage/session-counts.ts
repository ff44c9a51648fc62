// What happened in the team's sessions, by project and day. Nothing here says whose they were.
import { SESSION_COUNTS, type SessionCounts } from '@/lib/protocol/sync-terms'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import { addingUp, insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'

interface ProjectDay {
  project: string
  /** YYYY-MM-DD, in UTC. */
  day: string
}

function eachCount<Value>(valueOf: (name: keyof SessionCounts) => Value) {
  const entries = SESSION_COUNTS.map((name) => [name, valueOf(name)])
  return Object.fromEntries(entries) as Record<keyof SessionCounts, Value>
}

export async function addSessionCounts(
  ctx: Context,
  { project, day: given, counts }: ProjectDay & { counts: Partial<SessionCounts> },
): Promise<void> {
  const today = ctx.now().toISOString().slice(0, 10)
  const day = given > today ? today : given
  const row = { day, project, ...eachCount((name) => counts[name] ?? 0) }
  await insertRows(ctx, 'DayCount', [row], addingUp(SESSION_COUNTS))
}

/** Adds a project's counts to those of another name. */
export async function moveSessionCounts(ctx: Context, from: string, to: string): Promise<void> {
  for (const { day, ...counts } of await ctx.db.dayCount.findMany({ where: { project: from } }))
    await addSessionCounts(ctx, { project: to, day, counts })
  await ctx.db.dayCount.deleteMany({ where: { project: from } })
}

/** The sums of each day from `since` on, for one project or all. Days without any are left out. */
export async function listSessionCounts(
  ctx: Context,
  actor: Actor,
  { since, project }: { since: string; project?: string },
): Promise<(SessionCounts & { day: string })[]> {
  requireMember(actor)
  const days = await ctx.db.dayCount.groupBy({
    by: 'day',
    where: { day: { gte: since }, project: { equals: project, notIn: hiddenFrom(actor) } },
    _sum: eachCount(() => true as const),
    orderBy: { day: 'asc' },
  })
  return days.map(({ day, _sum }) => ({ day, ...eachCount((name) => _sum[name] ?? 0) }))
}
