// All or nothing, without one long transaction: until an import is confirmed no learning changes,
// and from then on its rows wait in the database, so that any process can carry it to its end.
// reading → ready → storing → comparing → done, or discarded before it is confirmed.
import { actingPerson, type BrowserActor } from '@/lib/server/access/actor'
import { projectRightsOf } from '@/lib/server/access/projects'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { mergeSplitProjects } from '@/lib/server/projects/tidy'
import { examine } from '@/lib/server/proposals/relations'
import { loadImport, updateImport, type ImportRecord } from './records'
import { storeRows } from './store-rows'
import { inTurns, ROWS_PER_TURN, type Work } from './turns'
import type { ImportStage, RowOutcome } from './views'

const ROWS_DELETED_PER_TURN = 1000

type Turn = (ctx: Context, record: ImportRecord) => Promise<void>

const TURNS: Partial<Record<ImportStage, Turn>> = {
  storing: storeNext,
  comparing: compareNext,
  discarded: deleteNext,
}

/** What is left to do for a confirmed or discarded import. Several processes may do it at once. */
export function remainingWork(ctx: Context, id: string): Work {
  return inTurns(() =>
    inTransaction(ctx, async (ctx) => {
      const record = await loadImport(ctx, id)
      const turn = record && TURNS[record.stage]
      if (turn) await turn(ctx, record)
      return Boolean(turn)
    }),
  )
}

async function storeNext(ctx: Context, record: ImportRecord): Promise<void> {
  const rows = await ctx.db.importRow.findMany({
    where: { importId: record.id, position: { gt: record.position }, incoming: { not: null } },
    select: { position: true, outcome: true, incoming: true },
    orderBy: { position: 'asc' },
    take: ROWS_PER_TURN,
  })
  const last = rows.at(-1)
  if (!last) {
    await mergeSplitProjects(ctx)
    return updateImport(ctx, record.id, { stage: 'comparing', position: 0 })
  }

  const actor = await uploaderOf(ctx, record)
  const store = (some: typeof rows) =>
    unlessFaulty(ctx, (ctx) => storeRows(ctx, actor, record.id, some))
  const outcomes = (await store(rows)) ?? []
  // Tried one by one, a faulty row does not take the others with it.
  for (const row of rows.slice(outcomes.length))
    outcomes.push((await store([row]))?.[0] ?? 'refused')
  const counts = { ...record.counts }
  for (const { outcome } of rows) counts[outcome as RowOutcome]--
  for (const outcome of outcomes) counts[outcome]++
  await updateImport(ctx, record.id, { counts, position: last.position })
}

/**
 * Returns `null` and rolls back if a bug of ours stopped the work, since retrying would fail again.
 * Database errors are thrown, so that the job retries.
 */
async function unlessFaulty<Result>(ctx: Context, work: (ctx: Context) => Promise<Result>) {
  try {
    return await inTransaction(ctx, work)
  } catch (error) {
    // A failed request to a remote database is a TypeError too, but names its cause.
    const isOurs =
      [TypeError, RangeError, SyntaxError].some((kind) => error instanceof kind && !error.cause) ||
      /constraint/i.test(String(error))
    if (!isOurs) throw error
    ctx.log.error({ err: error }, 'imported rows failed')
    return null
  }
}

/** Looks for duplicates, opposites and the same rule in other projects, as for any new learning. */
async function compareNext(ctx: Context, record: ImportRecord): Promise<void> {
  const where = { importId: record.id }
  const rows = await ctx.db.importRow.findMany({
    where,
    select: { position: true, outcome: true, learningId: true },
    orderBy: { position: 'asc' },
    take: ROWS_PER_TURN,
  })
  const position = rows.at(-1)?.position
  if (position === undefined) return updateImport(ctx, record.id, { stage: 'done' })
  const ids = rows.flatMap(({ outcome, learningId }) => (outcome === 'new' && learningId) || [])
  const compare = (some: string[]) => unlessFaulty(ctx, (ctx) => examine(ctx, ...some))
  if ((await compare(ids)) === null) for (const id of ids) await compare([id])
  await ctx.db.importRow.deleteMany({ where: { ...where, position: { lte: position } } })
  await updateImport(ctx, record.id, { position })
}

async function deleteNext(ctx: Context, { id }: ImportRecord): Promise<void> {
  const deleted = await ctx.db.$executeRaw`
    DELETE FROM ImportRow WHERE rowid IN (
      SELECT rowid FROM ImportRow WHERE importId = ${id} LIMIT ${BigInt(ROWS_DELETED_PER_TURN)})`
  if (deleted === 0) await ctx.db.import.deleteMany({ where: { id } })
}

/** The work goes on in the name of whoever confirmed it, long after their request has ended. */
async function uploaderOf(ctx: Context, { personId }: ImportRecord): Promise<BrowserActor> {
  const person = actingPerson(await ctx.db.person.findUniqueOrThrow({ where: { id: personId } }))
  return { kind: 'browser', person, projects: await projectRightsOf(ctx, person), sessionId: '' }
}
