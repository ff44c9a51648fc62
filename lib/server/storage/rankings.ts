// The index behind the rankings and the search for idle learnings, kept in step by every write.
import { idleFrom } from '@/lib/domain/effect/idleness'
import { rankOf } from '@/lib/domain/effect/ranking'
import type { Learning } from '@/lib/domain/learning/learning'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { GLOBAL } from './facet-names'

const REPLACE = `ON CONFLICT DO UPDATE SET project = excluded.project, topic = excluded.topic, ranking = excluded.ranking,
  score = excluded.score, idleFrom = excluded.idleFrom`

export async function addStandings(ctx: Context, learnings: Learning[]): Promise<void> {
  await insertRows(
    ctx,
    'Standing',
    learnings.flatMap((learning) => standingOf(learning) ?? []),
    REPLACE,
  )
}

export async function updateStanding(
  ctx: Context,
  before: Learning,
  after: Learning,
): Promise<void> {
  const standing = standingOf(after)
  if (JSON.stringify(standing) === JSON.stringify(standingOf(before))) return
  await (standing ? addStandings(ctx, [after]) : dropStanding(ctx, after.id))
}

export async function dropStanding(ctx: Context, learningId: string): Promise<void> {
  await ctx.db.standing.deleteMany({ where: { learningId } })
}

export async function lookAgainOn(ctx: Context, learningId: string, day: string): Promise<void> {
  await ctx.db.standing.updateMany({ where: { learningId }, data: { idleFrom: day } })
}

/** An author's own learning has none: ranking it would show what one person's agent does. */
function standingOf(learning: Learning) {
  if (learning.audience !== 'team' || learning.end) return null
  const rank = rankOf(learning)
  return {
    learningId: learning.id,
    project: learning.project ?? GLOBAL,
    topic: learning.content.topic,
    ranking: rank?.ranking ?? null,
    score: rank?.score ?? 0,
    idleFrom: idleFrom(learning),
  }
}
