import type { LearningEvent } from '@/lib/domain/confidence/events'
import type { Effect } from '@/lib/domain/confidence/tally'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { hiddenFrom, maySeeProject } from '@/lib/server/access/projects'
import { addingUp, insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { GLOBAL } from './facet-names'

export interface Counts extends Effect {
  learned: number
  tokens: number
}

const NONE: Counts = {
  learned: 0,
  shown: 0,
  followed: 0,
  repeated: 0,
  blocked: 0,
  overridden: 0,
  tokens: 0,
}
const COLUMNS = Object.keys(NONE) as (keyof Counts)[]
const ADD_UP = addingUp(COLUMNS)

// Each count is also added to rows for every project and every topic, so that no chart sums rows.
const EVERY = ''
const named = (name: string | null): string => `=${name ?? ''}`
export const keyFor = (filter?: string): string => (filter ? named(filter) : EVERY)
export const nameIn = (key: string): string | null => key.slice(1) || null

export interface Happening {
  learning: Learning
  at: string
  counts: Partial<Counts>
}

export function happeningsOf(learning: Learning, event: LearningEvent): Happening[] {
  if (!(event.kind in learning.tally.effect)) return []
  const tokens = event.kind === 'shown' ? (event.tokens ?? 0) : 0
  return [{ learning, at: event.at, counts: { [event.kind]: event.times ?? 1, tokens } }]
}

export async function countDaily(ctx: Context, happenings: Happening[]): Promise<void> {
  const rows = new Map<string, Counts & Record<'project' | 'day' | 'topic', string>>()
  for (const { learning, at, counts } of happenings) {
    const day = at.slice(0, 10)
    for (const project of [EVERY, named(learning.project ?? GLOBAL)]) {
      for (const topic of [EVERY, named(learning.content.topic)]) {
        const key = JSON.stringify([project, day, topic])
        const row = rows.get(key) ?? { project, day, topic, ...NONE }
        for (const name of COLUMNS) row[name] += counts[name] ?? 0
        rows.set(key, row)
      }
    }
  }
  await insertRows(
    ctx,
    'DailyCount',
    [...rows.values()].map((row) => ({ ...row })),
    ADD_UP,
  )
}

/** Moves a topic's counts to "no topic", so that its name is stored no more. */
export async function forgetTopic(ctx: Context, topic: string): Promise<void> {
  const where = { topic: named(topic) }
  const rows = await ctx.db.dailyCount.findMany({ where })
  await ctx.db.dailyCount.deleteMany({ where })
  await insertRows(
    ctx,
    'DailyCount',
    rows.map((row) => ({ ...row, topic: named(null) })),
    ADD_UP,
  )
}

/** The counts of each day from `since` (YYYY-MM-DD) on. Days on which nothing happened are left out. */
export async function listDailyCounts(
  ctx: Context,
  actor: Actor,
  { since, project, topic }: { since: string; project?: string; topic?: string },
): Promise<(Counts & { day: string })[]> {
  requireMember(actor)
  const days = await ctx.db.dailyCount.groupBy({
    by: 'day',
    where: { project: projectKeys(actor, project), topic: keyFor(topic), day: { gte: since } },
    _sum: eachCount(() => true as const),
    orderBy: { day: 'asc' },
  })
  return days.map(({ day, _sum }) => ({ day, ...eachCount((name) => _sum[name] ?? 0) }))
}

/**
 * The rows that add up to what the actor sees of one project or of all. The row for every project
 * serves only if nothing is hidden, and the projects need not be told `apart`.
 */
export function projectKeys(
  actor: Actor,
  project?: string,
  { apart = false } = {},
): { in?: string[]; notIn?: string[] } {
  if (project) return { in: maySeeProject(actor, project) ? [named(project)] : [] }
  const hidden = hiddenFrom(actor).map(named)
  return apart || hidden.length > 0 ? { notIn: [EVERY, ...hidden] } : { in: [EVERY] }
}

/** Adds a project's counts to those of another name. */
export async function moveDailyCounts(ctx: Context, from: string, to: string): Promise<void> {
  await ctx.db.$executeRawUnsafe(
    `INSERT INTO DailyCount (project, day, topic, ${COLUMNS.join()})
     SELECT ?, day, topic, ${COLUMNS.join()} FROM DailyCount WHERE project = ? ${ADD_UP}`,
    named(to),
    named(from),
  )
  await ctx.db.dailyCount.deleteMany({ where: { project: named(from) } })
}

function eachCount<Value>(valueOf: (name: keyof Counts) => Value) {
  return Object.fromEntries(COLUMNS.map((name) => [name, valueOf(name)])) as Record<
    keyof Counts,
    Value
  >
}
