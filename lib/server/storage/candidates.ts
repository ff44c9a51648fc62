import { fingerprintsOf, shareAFingerprint, type Learning } from '@/lib/domain/learning/learning'
import { candidateProbes, likeliest, ROWS_PER_TERM } from '@/lib/domain/similarity/candidates'
import type { Context } from '@/lib/server/db/context'
import { toStored, withFingerprint, type StoredRow } from './read'
import type { Stored } from './readers'
import { nearTo } from './text-index'

const MAX_CANDIDATES = 12

type RowsByExpression = Map<string, number[]>

/** The learnings, of any author, that might say the same or the opposite. */
export async function candidatesFor(ctx: Context, learning: Learning): Promise<Stored[]> {
  return (await candidatesForEach(ctx, [learning]))[0] ?? []
}

/**
 * Each gets the candidates that it would have if the learnings had come one by one, so none that is
 * later in the list. Its own project is searched separately, so that a rule in many projects cannot
 * crowd out a local duplicate.
 */
export async function candidatesForEach(ctx: Context, learnings: Learning[]): Promise<Stored[][]> {
  const places = new Map(learnings.map(({ id }, place) => [id, place]))
  const placeOfRow = await placesByRow(ctx, learnings)
  const earlier = (found: RowsByExpression, expression: string, place: number) =>
    (found.get(expression) ?? []).filter((row) => (placeOfRow.get(row) ?? -1) < place)

  const probes = learnings.map(({ content }) => candidateProbes(content))
  const anywhere = await lookUp(ctx, probes.flat(2))
  // Most terms lead to no other learning, and so to none that is near.
  const nearProbes = learnings.map((learning, place) => {
    const near = nearTo(learning)
    return (near ? (probes[place] ?? []) : []).map((terms) =>
      terms
        .filter((term) => earlier(anywhere, term, place).length > 0)
        .map((term) => `${term} AND ${near}`),
    )
  })
  const found = new Map([...anywhere, ...(await lookUp(ctx, nearProbes.flat(2)))])
  const likely = learnings.map((_, place) =>
    [...(probes[place] ?? []), ...(nearProbes[place] ?? [])].flatMap((expressions) =>
      likeliest(
        expressions.map((expression) => earlier(found, expression, place)),
        MAX_CANDIDATES,
      ),
    ),
  )

  const byRow = await loadRows(ctx, likely.flat())
  const identical = await withFingerprint(ctx, learnings.flatMap(fingerprintsOf))
  return learnings.map((learning, place) => {
    const all = [
      ...identical.filter((other) => shareAFingerprint(learning, other.learning)),
      ...(likely[place] ?? []).sort((a, b) => a - b).flatMap((row) => byRow.get(row) ?? []),
    ].filter(({ learning: { id } }) => (places.get(id) ?? -1) < place)
    return [...new Map(all.map((stored) => [stored.learning.id, stored])).values()]
  })
}

async function placesByRow(ctx: Context, learnings: Learning[]): Promise<Map<number, number>> {
  const [found] = await ctx.db.$queryRaw<{ pairs: string }[]>`
    SELECT json_group_array(json_array(row, wanted.key)) AS pairs
    FROM json_each(${JSON.stringify(learnings.map(({ id }) => id))}) AS wanted
    CROSS JOIN Learning ON Learning.id = wanted.value`
  return new Map(JSON.parse(found?.pairs ?? '[]') as [number, number][])
}

async function lookUp(ctx: Context, expressions: string[]): Promise<RowsByExpression> {
  // In order, neighbouring terms are read from the same pages.
  const distinct = [...new Set(expressions)].sort()
  if (distinct.length === 0) return new Map()
  const [found] = await ctx.db.$queryRaw<{ lists: string }[]>`
    SELECT '[' || group_concat((SELECT json_group_array(rowid) FROM (
      SELECT rowid FROM LearningTerms WHERE LearningTerms MATCH term.value
      LIMIT ${BigInt(ROWS_PER_TERM)}))) || ']' AS lists
    FROM json_each(${JSON.stringify(distinct)}) AS term`
  const lists = JSON.parse(found?.lists ?? '[]') as number[][]
  return new Map(distinct.map((expression, at) => [expression, lists[at] ?? []]))
}

async function loadRows(ctx: Context, rows: number[]): Promise<Map<number, Stored>> {
  const found = await ctx.db.$queryRaw<(StoredRow & { row: number })[]>`
    SELECT row, data, proposed FROM Learning
    WHERE row IN (SELECT value FROM json_each(${JSON.stringify([...new Set(rows)])}))`
  return new Map(found.map((stored) => [Number(stored.row), toStored(stored)]))
}
