import { insertRows, jsonForSql } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'

/** Something that is counted under each of its facets, for each of its readers. */
export interface Counted {
  readers: string[]
  facets: string[]
}

export async function adjustCounts(
  ctx: Context,
  { added = [], removed = [] }: { added?: Counted[]; removed?: Counted[] },
): Promise<void> {
  const sums = new Map<string, { readers: string; facet: string; count: number }>()
  const add = (item: Counted, step: number): void => {
    for (const readers of item.readers) {
      for (const facet of item.facets) {
        const key = `${readers} ${facet}`
        sums.set(key, { readers, facet, count: (sums.get(key)?.count ?? 0) + step })
      }
    }
  }
  for (const item of added) add(item, 1)
  for (const item of removed) add(item, -1)
  const rows = [...sums.values()].filter(({ count }) => count !== 0)
  await insertRows(
    ctx,
    'FacetCount',
    rows,
    'ON CONFLICT DO UPDATE SET count = count + excluded.count',
  )
  const lowered = rows.filter(({ count }) => count < 0)
  if (lowered.length === 0) return
  await ctx.db.$executeRaw`
    DELETE FROM FacetCount WHERE count = 0 AND (readers, facet) IN
      (SELECT value ->> 'readers', value ->> 'facet' FROM json_each(${jsonForSql(lowered)}))`
}

/** How many of each facet's values these readers see, most first. */
export async function readCounts(ctx: Context, readers: string[]): Promise<Map<string, number>> {
  // One JSON value, since Prisma takes far longer over many small rows than the query does.
  const [row] = await ctx.db.$queryRaw<{ counts: string }[]>`
    SELECT json_group_array(json_array(facet, count)) AS counts FROM (
      SELECT facet, sum(count) AS count FROM FacetCount
      WHERE readers IN (SELECT value FROM json_each(${JSON.stringify(readers)}))
      GROUP BY facet ORDER BY 2 DESC, 1)`
  return new Map(JSON.parse(row?.counts ?? '[]') as [string, number][])
}

/** The counts less these groups, most first. A value of which nothing is left goes too. */
export function withoutCounted(
  counts: Map<string, number>,
  groups: { facets: string[]; count: number }[],
): Map<string, number> {
  const left = new Map(counts)
  for (const { facets, count } of groups)
    for (const facet of facets) left.set(facet, (left.get(facet) ?? 0) - count)
  return new Map([...left].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a))
}
