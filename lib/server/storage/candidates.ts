import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import { candidateProbes, likeliest, ROWS_PER_TERM } from '@/lib/domain/similarity/candidates'
import type { Context } from '@/lib/server/db/context'
import { toStored, withFingerprint, type StoredRow } from './read'
import type { Stored } from './readers'
import { nearTo } from './text-index'

const MAX_CANDIDATES = 12

/**
 * The learnings, of any author, that might say the same or the opposite. Its own project is
 * searched separately, so that a rule in many projects cannot crowd out a local duplicate.
 */
export async function candidatesFor(ctx: Context, learning: Learning): Promise<Stored[]> {
  const near = nearTo(learning)
  const found: number[] = []
  for (const terms of candidateProbes(learning.content)) {
    found.push(...(await lookUp(ctx, terms)))
    if (near)
      found.push(
        ...(await lookUp(
          ctx,
          terms.map((term) => `${term} AND ${near}`),
        )),
      )
  }
  const rows = await ctx.db.$queryRaw<StoredRow[]>`
    SELECT data, proposed FROM Learning WHERE row IN (SELECT value FROM json_each(${JSON.stringify(found)}))`
  const all = [...(await withFingerprint(ctx, fingerprintsOf(learning))), ...rows.map(toStored)]
  const byId = new Map(all.map((stored) => [stored.learning.id, stored]))
  byId.delete(learning.id)
  return [...byId.values()]
}

async function lookUp(ctx: Context, expressions: string[]): Promise<number[]> {
  const [found] = await ctx.db.$queryRaw<{ lists: string }[]>`
    SELECT json_group_array(json((SELECT json_group_array(rowid) FROM (
      SELECT rowid FROM LearningTerms WHERE LearningTerms MATCH term.value
      LIMIT ${BigInt(ROWS_PER_TERM)})))) AS lists
    FROM json_each(${JSON.stringify(expressions)}) AS term`
  return likeliest(JSON.parse(found?.lists ?? '[]') as number[][], MAX_CANDIDATES)
}
