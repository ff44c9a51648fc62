import { expect } from 'vitest'
import type { Context } from '@/lib/server/db/context'
import { loadCases } from '@/lib/server/proposals/cases'
import { KINDS } from '@/lib/server/proposals/kinds/registry'
import { fromRow, INBOX } from '@/lib/server/proposals/store'
import { countedFacets, facetsOf } from '@/lib/server/storage/facets'
import { toStored } from '@/lib/server/storage/read'
import { readersOf } from '@/lib/server/storage/readers'
import { keyToken } from '@/lib/server/storage/text-index'

/** Recomputes by scanning all that the write path keeps up step by step. */
export async function expectConsistent(ctx: Context): Promise<void> {
  const rows = await ctx.db.learning.findMany({ orderBy: { row: 'asc' } })
  const proposalRows = await ctx.db.proposal.findMany()
  const open = proposalRows
    .map((row) => fromRow(row).proposal)
    .filter(({ state }) => state === 'open')
  const counts: Record<string, number> = {}
  const count = (key: string) => (counts[key] = (counts[key] ?? 0) + 1)

  const indexed = rows.map(toStored).map((stored) => {
    const { learning, proposed } = stored
    const own = open.filter(({ learningIds }) => learningIds[0] === learning.id)
    expect(proposed, `${learning.slug} is proposed`).toBe(
      own.some(({ kind }) => KINDS[kind].reveals),
    )
    expect(own.filter(({ kind }) => kind === 'publish').length).toBeLessThan(2)
    for (const readers of readersOf(stored)) {
      for (const facet of countedFacets(facetsOf(learning))) count(`${readers} ${facet}`)
    }
    return { facets: [...facetsOf(learning), ...readersOf(stored)].map(keyToken).join(' ') }
  })
  expect(await ctx.db.$queryRaw`SELECT facets FROM LearningSearch ORDER BY rowid`).toEqual(indexed)

  for (const row of proposalRows.filter(({ place }) => place === 'queued')) {
    for (const facet of ['kind', 'project', 'translation'] as const)
      count(`${INBOX} ${facet}:${row[facet]}`)
  }
  const stored = await ctx.db.facetCount.findMany()
  expect(
    Object.fromEntries(stored.map((row) => [`${row.readers} ${row.facet}`, row.count])),
  ).toEqual(counts)

  for (const now of await loadCases(ctx, open)) {
    const { kind, leadId } = now.proposal
    expect(KINDS[kind].stands(now), `an open ${kind} stands`).toBe(true)
    if (leadId)
      expect(
        open.find(({ id }) => id === leadId),
        'its lead is queued',
      ).toMatchObject({ leadId: null })
  }
}
