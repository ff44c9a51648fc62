import { STEPS_KEPT, type Step } from '@/lib/domain/confidence/events'
import { sameContent } from '@/lib/domain/content/identity'
import type { History } from '@/lib/domain/learning/changes'
import type { Learning, Revision } from '@/lib/domain/learning/learning'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'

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
    histories.get(learningId)?.[list].push(JSON.parse(data) as Revision & Step)
  }
  return histories
}

export async function findRevision(
  ctx: Context,
  learningId: string,
  id: string | null | undefined,
): Promise<Revision | null> {
  if (typeof id !== 'string') return null
  const row = await ctx.db.revision.findUnique({ where: { learningId_id: { learningId, id } } })
  return row && (JSON.parse(row.data) as Revision)
}

/** By text, since an undo brings the same text back as a new revision. */
export async function isBasedOnPresent(
  ctx: Context,
  learning: Learning,
  { parentId }: Revision,
): Promise<boolean> {
  if (parentId === learning.revisionId) return true
  const base = await findRevision(ctx, learning.id, parentId)
  return base !== null && sameContent(base.content, learning.content)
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
