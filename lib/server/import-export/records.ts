// The two tables that hold an import between its upload and its end.
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import type { Import } from '@/lib/server/db/generated/prisma/client'
import type { Incoming, Judged } from './judge'
import type { ImportStage, OutcomeCounts, RowOutcome, ShownRow } from './views'

export const NO_ROWS: OutcomeCounts = {
  new: 0,
  changed: 0,
  known: 0,
  refused: 0,
  removed: 0,
  skipped: 0,
}

export interface ImportRecord extends Omit<Import, 'stage' | 'counts'> {
  stage: ImportStage
  counts: OutcomeCounts
}

export async function loadImport(ctx: Context, id: string): Promise<ImportRecord | null> {
  const row = await ctx.db.import.findUnique({ where: { id: String(id) } })
  return (
    row && {
      ...row,
      stage: row.stage as ImportStage,
      counts: { ...NO_ROWS, ...JSON.parse(row.counts) },
    }
  )
}

/** Nobody but its uploader sees an import. */
export async function ownImport(ctx: Context, actor: Actor, id: string): Promise<ImportRecord> {
  const person = requireRole(actor, 'member')
  const found = await loadImport(ctx, id)
  if (found?.personId === person.id && found.stage !== 'discarded') return found
  throw new Refusal('not_found', {
    de: 'Dieser Import wird nicht mehr aufbewahrt, oder er ist nicht von dir. Wurde er bestätigt, stehen seine Learnings in der Liste. Sonst lade die Datei noch einmal hoch.',
    en: 'This import is no longer kept, or it is not yours. If it was confirmed, its learnings are in the list. Otherwise upload the file again.',
  })
}

export async function updateImport(
  ctx: Context,
  id: string,
  { counts, ...fields }: Partial<Pick<ImportRecord, 'stage' | 'position' | 'counts'>>,
): Promise<void> {
  const data = { ...fields, counts: counts && JSON.stringify(counts), touchedAt: ctx.now() }
  await ctx.db.import.updateMany({ where: { id }, data })
}

export interface StagedRow {
  position: number
  shown: ShownRow
  /** Missing for a row that could not be read. */
  judged?: Judged | { outcome: 'removed' | 'skipped'; incoming: Incoming }
}

export const outcomeOfRow = ({ judged }: StagedRow): RowOutcome => judged?.outcome ?? 'refused'

export function stageRows(ctx: Context, importId: string, rows: StagedRow[]): Promise<void> {
  const columns = rows.map((row) => {
    const { position, shown, judged } = row
    const outcome = outcomeOfRow(row)
    const learning = judged?.incoming.learning
    // A known rule may still have moved within its file.
    const isKept =
      outcome === 'known' ? judged?.incoming.updates === 'source' : outcome !== 'refused'
    return {
      importId,
      position,
      fate: outcome,
      fingerprint: learning?.fingerprint ?? null,
      learningId: (judged && 'known' in judged ? judged.known.id : learning?.id) ?? null,
      shown: JSON.stringify(shown),
      incoming: isKept ? JSON.stringify(judged?.incoming) : null,
    }
  })
  return insertRows(ctx, 'ImportRow', columns)
}

/** The import's new rows so far that have one of these learnings' ids or fingerprints. */
export async function stagedMatches(
  ctx: Context,
  importId: string,
  learnings: Learning[],
): Promise<Incoming[]> {
  const keys = JSON.stringify(learnings.flatMap((each) => [each.id, ...fingerprintsOf(each)]))
  const rows = await ctx.db.$queryRaw<{ incoming: string }[]>`
    SELECT incoming FROM ImportRow WHERE +importId = ${importId} AND +fate = 'new' AND (
      fingerprint IN (SELECT value FROM json_each(${keys}))
      OR learningId IN (SELECT value FROM json_each(${keys})))`
  return rows.map(({ incoming }) => JSON.parse(incoming) as Incoming)
}

/** Those of these ids that are new rows of the import. */
export async function stagedAsNew(
  ctx: Context,
  importId: string,
  ids: string[],
): Promise<Set<string>> {
  const rows = await ctx.db.$queryRaw<{ learningId: string }[]>`
    SELECT learningId FROM ImportRow WHERE +importId = ${importId} AND +fate = 'new'
      AND learningId IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`
  return new Set(rows.map(({ learningId }) => learningId))
}
