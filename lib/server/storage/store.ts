// The only writer of learnings: it keeps every index, count and the sync feed in step with the row.
// Call it inside a transaction.
import { slugChoices } from '@/lib/domain/content/slug'
import { ANALYSIS_VERSION } from '@/lib/domain/language/version'
import type { History } from '@/lib/domain/learning/changes'
import { fingerprintsOf, successorOf, type Learning } from '@/lib/domain/learning/learning'
import { nextUpkeep } from '@/lib/domain/learning/upkeep'
import { insertRows, jsonForSql } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { countDaily, type Happening } from './daily-counts'
import { adjustCounts, type Counted } from './facet-counts'
import { countedFacets, facetsOf } from './facets'
import { touch } from './feed'
import { addHistories, trimTimeline } from './history'
import { addStandings, dropStanding, updateStanding } from './rankings'
import { toStored, type StoredRow } from './read'
import { readersOf, type Stored } from './readers'
import {
  addToIndexes,
  dropFromIndexes,
  replaceInIndexes,
  updateFacetTokens,
  type Indexed,
} from './text-index'

interface NewLearning extends Stored, History {}

interface IndexColumns {
  row: number
  proposed: boolean
  facets: string
}

/** Stores clean learnings with new ids, and returns them with their slugs made unique. */
export async function insertLearnings(ctx: Context, entries: NewLearning[]): Promise<Learning[]> {
  const named = await withUniqueSlugs(ctx, entries)
  const last = await ctx.db.learning.findFirst({ select: { row: true }, orderBy: { row: 'desc' } })
  const indexed = named.map((entry, index) => ({
    ...indexedAs((last?.row ?? 0) + 1 + index, entry),
    proposed: entry.proposed,
  }))
  const learnings = named.map(({ learning }) => learning)
  const rows = indexed.map(({ row, learning, proposed, facets }) => {
    const index = { facets: JSON.stringify(facets), analysis: ANALYSIS_VERSION }
    return { row, id: learning.id, slug: learning.slug, proposed, ...index, ...columnsOf(learning) }
  })
  await insertRows(ctx, 'Learning', rows)
  await insertRows(ctx, 'Fingerprint', learnings.flatMap(fingerprintRows))
  await addHistories(
    ctx,
    named.map(({ learning, revisions, steps }) => ({ learningId: learning.id, revisions, steps })),
  )
  await addToIndexes(ctx, indexed)
  await addStandings(ctx, learnings)
  await adjustCounts(ctx, { added: indexed.map(counted) })
  await countDaily(
    ctx,
    learnings.map((learning) => ({ learning, at: learning.createdAt, counts: { learned: 1 } })),
  )
  await touch(ctx, learnings.map(feedEntry))
  return learnings
}

/** `before` must be the learning as this transaction last read or wrote it. */
export async function updateLearning(
  ctx: Context,
  before: Learning,
  after: Learning,
  { revisions, steps, happenings }: History & { happenings: Happening[] },
): Promise<void> {
  const { supersededBy, nextUpkeep, data } = columnsOf(after)
  const [stored] = await ctx.db.$queryRaw<IndexColumns[]>`
    UPDATE Learning SET supersededBy = ${supersededBy}, nextUpkeep = ${nextUpkeep}, data = ${data}
    WHERE id = ${after.id} RETURNING row, proposed, facets`
  if (!stored) throw new Error(`The learning ${after.id} is not stored.`)
  const isReworded = before.revisionId !== after.revisionId || before.project !== after.project
  const now = { learning: after, proposed: stored.proposed }
  await reindex(ctx, lastIndexed(stored, before), now, { text: isReworded })
  if (before.aliases !== after.aliases) {
    await dropFingerprints(ctx, before)
    await insertRows(ctx, 'Fingerprint', fingerprintRows(after))
  }
  await addHistories(ctx, [{ learningId: after.id, revisions, steps }])
  if (steps.length > 0) await trimTimeline(ctx, after.id)
  await countDaily(ctx, happenings)
  await updateStanding(ctx, before, after)
  // The laptops of the project that it left must hear of it too.
  if (before.project !== after.project) await touch(ctx, feedEntry(before))
  const onlyCounted = steps.length === 0 && differOnlyInTally(before, after)
  await touch(ctx, { ...feedEntry(after), kind: onlyCounted ? 'counts' : 'learning' })
}

/** Shows an unpublished learning to the reviewers, or takes it from their sight. */
export async function setProposed(ctx: Context, id: string, proposed: boolean): Promise<void> {
  const [stored] = await ctx.db.$queryRaw<(IndexColumns & StoredRow)[]>`
    UPDATE Learning SET proposed = ${proposed} WHERE id = ${id} AND proposed != ${proposed}
    RETURNING row, facets, data`
  if (!stored) return
  const { learning } = toStored(stored)
  const was = lastIndexed({ ...stored, proposed: !proposed }, learning)
  await reindex(ctx, was, { learning, proposed }, { text: false })
}

/** Indexes afresh some learnings that another version analysed. Returns whether there were any. */
export async function reindexBatch(ctx: Context, take: number): Promise<boolean> {
  const rows = await ctx.db.learning.findMany({
    where: { analysis: { lt: ANALYSIS_VERSION } },
    take,
  })
  for (const row of rows) {
    const stored = toStored(row)
    await reindex(ctx, lastIndexed(row, stored.learning), stored, { text: true })
  }
  return rows.length > 0
}

/** Leaves a tombstone, and nothing else of the learning. */
export async function deleteLearning(ctx: Context, learning: Learning): Promise<void> {
  const stored = await ctx.db.learning.delete({ where: { id: learning.id } })
  const where = { learningId: learning.id }
  await ctx.db.revision.deleteMany({ where })
  await ctx.db.step.deleteMany({ where })
  await ctx.db.recurrence.deleteMany({ where })
  await dropFingerprints(ctx, learning)
  await dropFromIndexes(ctx, stored.row)
  await dropStanding(ctx, learning.id)
  await adjustCounts(ctx, { removed: [counted(lastIndexed(stored, learning))] })
  const tombstones = [learning.id, ...fingerprintsOf(learning)].map((key) => ({
    key,
    learningId: learning.id,
  }))
  await insertRows(ctx, 'Tombstone', tombstones, 'ON CONFLICT DO NOTHING')
  // Any laptop may hold a copy that came by file.
  await touch(ctx, [feedEntry(learning), { ...feedEntry(learning), project: null }])
}

async function reindex(
  ctx: Context,
  was: Indexed,
  now: Stored,
  { text }: { text: boolean },
): Promise<void> {
  const is = indexedAs(was.row, now)
  const facets = JSON.stringify(is.facets)
  const isRefiled =
    facets !== JSON.stringify(was.facets) || is.readers.join() !== was.readers.join()
  if (!text && !isRefiled) return
  const data = { facets, ...(text && { analysis: ANALYSIS_VERSION }) }
  await ctx.db.learning.updateMany({ where: { row: was.row }, data })
  await (text ? replaceInIndexes(ctx, is) : updateFacetTokens(ctx, is))
  await adjustCounts(ctx, { removed: [counted(was)], added: [counted(is)] })
}

/** By its stored facets, since the version that counted it may have worked them out differently. */
function lastIndexed({ row, proposed, facets }: IndexColumns, learning: Learning): Indexed {
  const readers = readersOf({ learning, proposed })
  return { row: Number(row), learning, facets: JSON.parse(facets) as string[], readers }
}

function indexedAs(row: number, stored: Stored): Indexed {
  const { learning } = stored
  return { row, learning, facets: facetsOf(learning), readers: readersOf(stored) }
}

function counted({ readers, facets }: Counted): Counted {
  return { readers, facets: countedFacets(facets) }
}

function columnsOf(learning: Learning) {
  return {
    supersededBy: successorOf(learning),
    nextUpkeep: nextUpkeep(learning),
    data: jsonForSql(learning),
  }
}

function differOnlyInTally(before: Learning, after: Learning): boolean {
  const fields = Object.keys(after) as (keyof Learning)[]
  return fields.every((field) => field === 'tally' || before[field] === after[field])
}

function feedEntry({ id, project }: Learning) {
  return { kind: 'learning', key: id, project } as const
}

function fingerprintRows(learning: Learning) {
  return fingerprintsOf(learning).map((fingerprint) => ({ fingerprint, learningId: learning.id }))
}

async function dropFingerprints(ctx: Context, learning: Learning): Promise<void> {
  await ctx.db.fingerprint.deleteMany({
    where: { fingerprint: { in: fingerprintsOf(learning) }, learningId: learning.id },
  })
}

async function withUniqueSlugs(ctx: Context, entries: NewLearning[]): Promise<NewLearning[]> {
  const choicesFor = ({ id, slug }: Learning) => [...slugChoices(slug, id), id.toLowerCase()]
  const wanted = JSON.stringify(entries.flatMap(({ learning }) => choicesFor(learning)))
  const rows = await ctx.db.$queryRaw<{ slug: string }[]>`
    SELECT slug FROM Learning WHERE slug IN (SELECT value FROM json_each(${wanted}))`
  const taken = new Set(rows.map(({ slug }) => slug))
  return entries.map((entry) => {
    const slug =
      choicesFor(entry.learning).find((choice) => !taken.has(choice)) ?? entry.learning.id
    taken.add(slug)
    return { ...entry, learning: { ...entry.learning, slug } }
  })
}
