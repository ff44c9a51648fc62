import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { isRefusal } from '@/lib/domain/refusal'
import { operationSchema, type Result } from '@/lib/protocol/operations'
import type { SyncingDevice } from '@/lib/server/access/actor'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { touch, type RowKey } from '@/lib/server/storage/feed'
import { apply, rowsAbout } from './operations/apply'
import { operationFromVersion1 } from './operations/version-1'

/** A push holds the write lock, so after this long it lets the others have their turn. */
const TURN_MS = 500

const OUR_FAULT = {
  de: 'Auf dem Server ist dabei ein Fehler aufgetreten; die Ursache steht in seinem Protokoll.',
  en: 'Something failed on the server while it did this; its log names the cause.',
}

interface Pushed {
  /** For the first operations; always for at least one. */
  results: Result[]
  /** Rows that the laptop may show wrongly now, and that the feed would not bring. */
  corrections: RowKey[]
}

/** Carries out each operation once, however often it comes. Inside a transaction. */
export async function push(
  ctx: Context,
  device: SyncingDevice,
  operations: { id: string }[],
): Promise<Pushed> {
  if (operations.length === 0) return { results: [], corrections: [] }
  const known = await ctx.db.receipt.findMany({
    where: { operationId: { in: operations.map(({ id }) => id) } },
  })
  const receipts = new Map(
    known.map(({ operationId, result }) => [operationId, JSON.parse(result) as Result]),
  )
  const results: Result[] = []
  const corrections = new Map<string, RowKey>()
  const turnEnds = performance.now() + TURN_MS
  for (const operation of operations) {
    const earlier = receipts.get(operation.id)
    const result = earlier ?? (await attempt(ctx, device, operation))
    results.push(result)
    // What was not carried out gets no receipt, so that it can be tried again.
    if (result.outcome !== 'refused' && result.outcome !== 'waiting')
      receipts.set(operation.id, result)
    if (earlier || result.outcome !== 'applied') {
      for (const row of rowsAbout(operation, result)) corrections.set(`${row.kind} ${row.key}`, row)
    }
    if (performance.now() > turnEnds) break
  }
  // Nothing that a read-only token sent was carried out, so it needs no receipts.
  if (device.access !== 'read') await keepReceipts(ctx, device, receipts)
  return { results, corrections: [...corrections.values()] }
}

async function attempt(ctx: Context, device: SyncingDevice, sent: { id: string }): Promise<Result> {
  try {
    const operation = parseOrRefuse(operationSchema, sent)
    return await inTransaction(ctx, async (ctx) =>
      apply(
        ctx,
        device,
        device.protocol === 1 ? await operationFromVersion1(ctx, operation) : operation,
      ),
    )
  } catch (error) {
    if (isRefusal(error) && error.kind !== 'unavailable')
      return { outcome: 'refused', cause: error.sentence }
    // The database's troubles pass. A fault in our code would stop this laptop's queue for good.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error
    ctx.log.error({ err: error, operationId: sent.id }, 'operation failed')
    return { outcome: 'refused', cause: OUR_FAULT }
  }
}

/** Those that were there are dated anew: the laptop has evidently not heard of them yet. */
async function keepReceipts(
  ctx: Context,
  { deviceId }: SyncingDevice,
  receipts: Map<string, Result>,
): Promise<void> {
  if (receipts.size === 0) return
  await ctx.db.receipt.deleteMany({ where: { operationId: { in: [...receipts.keys()] } } })
  const at = ctx.now()
  await ctx.db.receipt.createMany({
    data: [...receipts].map(([operationId, result]) => ({
      operationId,
      deviceId,
      result: JSON.stringify(result),
      at,
    })),
  })
  // The cursor must move on even if no row changed, or a restore that loses these would go unseen.
  await touch(ctx, { kind: 'push', key: 'any', project: null })
}
