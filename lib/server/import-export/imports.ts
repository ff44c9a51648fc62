// What a person does with the preview of their upload.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { readSetting } from '@/lib/server/settings/settings'
import { remainingWork } from './advance'
import { settleTeam } from './move'
import { ownImport, updateImport } from './records'
import type { Work } from './turns'
import { ROW_OUTCOMES, type ImportView, type RowOutcome, type ShownRow } from './views'

const PAGE_SIZE = 50

const querySchema = z.object({
  outcome: z.enum(ROW_OUTCOMES).optional().catch(undefined),
  page: z.int().min(1).max(1_000_000).catch(1),
})

export async function getImport(
  ctx: Context,
  actor: Actor,
  input: { id: string; outcome?: string; page?: number },
): Promise<ImportView> {
  const { id, stage, files, leftOut, position, total, counts, team } = await ownImport(
    ctx,
    actor,
    input.id,
  )
  const { outcome, page } = parseOrRefuse(querySchema, { outcome: input.outcome, page: input.page })
  const rows = await ctx.db.importRow.findMany({
    where: { importId: id, outcome },
    select: { position: true, outcome: true, shown: true },
    orderBy: { position: 'asc' },
    skip: (page - 1) * PAGE_SIZE,
    take: stage === 'ready' ? PAGE_SIZE + 1 : 0,
  })
  return {
    id,
    stage,
    files: JSON.parse(files),
    leftOut,
    isMove: team !== null,
    progress: { done: position, total },
    counts,
    policy: await readSetting(ctx, 'publish'),
    rows: rows.slice(0, PAGE_SIZE).map((row) => ({
      ...(JSON.parse(row.shown) as ShownRow),
      position: row.position,
      outcome: row.outcome as RowOutcome,
    })),
    hasMore: rows.length > PAGE_SIZE,
  }
}

/** The id of this person's import that waits for them or is still running. */
export async function findOpenImport(ctx: Context, actor: Actor): Promise<string | null> {
  const person = requireRole(actor, 'member')
  const open = await ctx.db.import.findFirst({
    where: { personId: person.id, stage: { notIn: ['done', 'discarded'] } },
    select: { id: true },
    orderBy: { id: 'desc' },
  })
  return open?.id ?? null
}

/** Imports a skipped part of a rule file after all. */
export async function takeSkipped(
  ctx: Context,
  actor: Actor,
  input: { id: string; position: number },
): Promise<void> {
  const position = parseOrRefuse(z.int(), input.position)
  await inTransaction(ctx, async (ctx) => {
    const { id, stage, counts } = await ownImport(ctx, actor, input.id)
    if (stage !== 'ready') {
      throw new Refusal('stale', {
        de: 'Das geht nur, solange die Vorschau auf deine Bestätigung wartet.',
        en: 'This is possible only while the preview waits for you to confirm it.',
      })
    }
    const { count } = await ctx.db.importRow.updateMany({
      where: { importId: id, position, outcome: 'skipped' },
      data: { outcome: 'new' },
    })
    await updateImport(ctx, id, {
      counts: { ...counts, new: counts.new + count, skipped: counts.skipped - count },
    })
  })
}

/** Once this has returned, the import will be completed: by the work given, or else by a job. */
export async function confirmImport(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<Work> {
  await inTransaction(ctx, async (ctx) => {
    const { id, stage, counts, team } = await ownImport(ctx, actor, input.id)
    if (stage === 'reading') {
      throw new Refusal('stale', {
        de: 'Die Datei wird noch gelesen. Warte auf die Vorschau.',
        en: 'The file is still being read. Wait for the preview.',
      })
    }
    if (stage !== 'ready') return
    if (team) {
      requireRole(actor, 'admin')
      await settleTeam(ctx, JSON.parse(team))
    }
    await updateImport(ctx, id, { stage: 'storing', position: 0 })
    const detail = { rows: counts.new + counts.changed }
    await recordAudit(ctx, actor, { action: 'learning.imported', detail })
  })
  return remainingWork(ctx, input.id)
}

export async function discardImport(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<Work> {
  await inTransaction(ctx, async (ctx) => {
    const { id, stage } = await ownImport(ctx, actor, input.id)
    if (stage === 'reading' || stage === 'ready')
      return updateImport(ctx, id, { stage: 'discarded' })
    throw new Refusal('stale', {
      de: 'Der Import ist schon bestätigt. Was du nicht behalten willst, kannst du archivieren.',
      en: 'The import has been confirmed. Archive what you do not want to keep.',
    })
  })
  return remainingWork(ctx, input.id)
}
