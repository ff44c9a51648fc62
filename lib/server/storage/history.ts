import { STEPS_KEPT, type Step } from '@/lib/domain/confidence/events'
import type { Content } from '@/lib/domain/content/content'
import type { History } from '@/lib/domain/learning/changes'
import type { Learning, Revision } from '@/lib/domain/learning/learning'
import { mergeEdits } from '@/lib/domain/learning/merge-edits'
import type { Merged } from '@/lib/domain/merge-fields'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'

type StoredRevision = Revision & { wasMerged?: true }

export async function historiesOf(ctx: Context, ids: string[]): Promise<Map<string, History>> {
  const histories = new Map<string, History>(ids.map((id) => [id, { revisions: [], steps: [] }]))
  const wanted = JSON.stringify(ids)
  const rows = await ctx.db.$queryRaw<{ list: keyof History; learningId: string; data: string }[]>`
    SELECT 'revisions' AS list, learningId, data, row FROM Revision
    WHERE learningId IN (SELECT value FROM json_each(${wanted}))
    UNION ALL
    SELECT 'steps', learningId, data, row FROM Step
    WHERE learningId IN (SELECT value FROM json_each(${wanted}))
    ORDER BY row`
  for (const { list, learningId, data } of rows) {
    const entry = JSON.parse(data) as StoredRevision & Step
    if (!entry.wasMerged) histories.get(learningId)?.[list].push(entry)
  }
  return histories
}

/** The revision, if it was ever the learning's text. */
export async function findRevision(
  ctx: Context,
  learningId: string,
  id: string | null | undefined,
): Promise<Revision | null> {
  const revision = await findWritten(ctx, learningId, id)
  return revision?.wasMerged ? null : revision
}

/** Also finds a revision that came in force only as part of a merged one. */
export async function findWritten(
  ctx: Context,
  learningId: string,
  id: string | null | undefined,
): Promise<StoredRevision | null> {
  if (typeof id !== 'string') return null
  const row = await ctx.db.revision.findUnique({ where: { learningId_id: { learningId, id } } })
  return row && (JSON.parse(row.data) as StoredRevision)
}

/** The revision's changes laid over the learning's present text. */
export async function mergeWithPresent(
  ctx: Context,
  learning: Learning,
  { parentId, content }: Revision,
): Promise<Merged<Content>> {
  if (parentId === learning.revisionId) return { value: content, clashes: [] }
  const base = await findWritten(ctx, learning.id, parentId)
  return mergeEdits(base?.content ?? null, content, learning.content)
}

/**
 * Keeps a merged revision as it was written, outside the learning's history. Its writer's laptop may
 * have built the next edit on it, and that edit must be compared with the text that it began from.
 */
export function keepAsWritten(ctx: Context, learningId: string, sent: Revision): Promise<void> {
  const revision: StoredRevision = { ...sent, wasMerged: true }
  return addHistories(ctx, [{ learningId, revisions: [revision], steps: [] }])
}

export async function addHistories(
  ctx: Context,
  entries: (History & { learningId: string })[],
): Promise<void> {
  const revisions = entries.flatMap(({ learningId, revisions }) =>
    revisions.map((revision) => ({ learningId, id: revision.id, data: JSON.stringify(revision) })),
  )
  const steps = entries.flatMap(({ learningId, steps }) =>
    steps.slice(-STEPS_KEPT).map((step) => ({ learningId, data: JSON.stringify(step) })),
  )
  await insertRows(ctx, 'Revision', revisions, 'ON CONFLICT DO NOTHING')
  await insertRows(ctx, 'Step', steps)
}

export async function trimTimeline(ctx: Context, learningId: string): Promise<void> {
  await ctx.db.$executeRaw`
    DELETE FROM Step WHERE learningId = ${learningId} AND row <= (
      SELECT row FROM Step WHERE learningId = ${learningId}
      ORDER BY row DESC LIMIT 1 OFFSET ${BigInt(STEPS_KEPT)})`
}
