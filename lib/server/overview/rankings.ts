import { z } from 'zod'
import { ranked, type Ranking, type Rankings } from '@/lib/domain/effect/ranking'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { loadLearnings } from '@/lib/server/storage/read'

const querySchema = z.object({
  /** A project's name, or GLOBAL. */
  project: z.string().max(500).optional(),
  topic: z.string().max(500).optional(),
  limit: z.int().min(1).max(50).default(5),
})

/** The top of each ranking, among published learnings. */
export async function listRankings(
  ctx: Context,
  actor: Actor,
  input: z.input<typeof querySchema> = {},
): Promise<Rankings> {
  requireMember(actor)
  const { project, topic, limit } = parseOrRefuse(querySchema, input)
  const top = async (ranking: Ranking) => {
    const rows = await ctx.db.standing.findMany({
      where: {
        ranking,
        project: { equals: project || undefined, notIn: hiddenFrom(actor) },
        ...(topic && { topic }),
      },
      orderBy: [{ score: 'desc' }, { learningId: 'asc' }],
      select: { learningId: true },
      take: limit,
    })
    const ids = rows.map(({ learningId }) => learningId)
    return (await loadLearnings(ctx, ids)).map(ranked)
  }
  return {
    repeating: await top('repeating'),
    payingOff: await top('payingOff'),
    onlyCosting: await top('onlyCosting'),
  }
}
