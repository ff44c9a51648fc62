import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { isRefusal } from '@/lib/domain/refusal'
import { operationSchema, type Result } from '@/lib/protocol/operations'
import type { SyncingDevice } from '@/lib/server/access/actor'
import { insertRows, timeForSql } from '@/lib/server/db/bulk'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { touch, type RowKey } from '@/lib/server/storage/feed'
import { applyAll, rowsAbout } from './operations/apply'

/** A push holds the write lock, so after this long it lets the others have their turn. */
const TURN_MS = 500
/** So many operations are carried out together, which takes far fewer statements. */
const GROUP_SIZE = 50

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
  const receipts = await receiptsFor(ctx, operations)
  const results: Result[] = []
  const corrections = new Map<string, RowKey>()
  const turnEnds = performance.now() + TURN_MS
  do {
    const group = operations.slice(results.length, results.length + GROUP_SIZE)
    const fresh = group.filter(
      ({ id }, at) => !receipts.has(id) && group.findIndex((other) => other.id === id) === at,
    )
    const attempted = await attempt(ctx, device, fresh)
    for (const operation of group) {
      const earlier = receipts.get(operation.id)
      const result =
        earlier ?? (attempted[fresh.findIndex(({ id }) => id === operation.id)] as Result)
      results.push(result)
      // What was not carried out gets no receipt, so that it can be tried again.
      if (result.outcome !== 'refused' && result.outcome !== 'waiting')
        receipts.set(operation.id, result)
      if (earlier || result.outcome !== 'applied') {
        for (const row of rowsAbout(operation, result))
          corrections.set(`${row.kind} ${row.key}`, row)
      }
    }
  } while (results.length < operations.length && performance.now() < turnEnds)
  // Nothing that a read-only token sent was carried out, so it needs no receipts.
  if (device.access !== 'read') await keepReceipts(ctx, device, receipts)
  return { results, corrections: [...corrections.values()] }
}

/** All together, and if one of them fails, each alone. */
async function attempt(
  ctx: Context,
  device: SyncingDevice,
  sent: { id: string }[],
): Promise<Result[]> {
  try {
    const operations = sent.map((each) => parseOrRefuse(operationSchema, each))
    return await inTransaction(ctx, (ctx) => applyAll(ctx, device, operations))
  } catch (error) {
    const refusal = isRefusal(error) && error.kind !== 'unavailable' ? error : null
    // The database's troubles pass. A fault in our code would stop this laptop's queue for good.
    if (!refusal && !(error instanceof TypeError || error instanceof RangeError)) throw error
    if (sent.length > 1) {
      const results: Result[] = []
      for (const each of sent) results.push(...(await attempt(ctx, device, [each])))
      return results
    }
    if (!refusal) ctx.log.error({ err: error, operationId: sent[0]?.id }, 'operation failed')
    return [{ outcome: 'refused', cause: refusal?.sentence ?? OUR_FAULT }]
  }
}

async function receiptsFor(
  ctx: Context,
  operations: { id: string }[],
): Promise<Map<string, Result>> {
  const known = await ctx.db.$queryRaw<{ operationId: string; result: string }[]>`
    SELECT operationId, result FROM Receipt
    WHERE operationId IN (SELECT value FROM json_each(${JSON.stringify(operations.map(({ id }) => id))}))`
  return new Map(
    known.map(({ operationId, result }) => [operationId, JSON.parse(result) as Result]),
  )
}

/** Those that were there are dated anew: the laptop has evidently not heard of them yet. */
async function keepReceipts(
  ctx: Context,
  { deviceId }: SyncingDevice,
  receipts: Map<string, Result>,
): Promise<void> {
  if (receipts.size === 0) return
  const at = ctx.now()
  await insertRows(
    ctx,
    'Receipt',
    [...receipts].map(([operationId, result]) => ({
      operationId,
      deviceId,
      result: JSON.stringify(result),
      at: timeForSql(at),
    })),
    'ON CONFLICT DO UPDATE SET deviceId = excluded.deviceId, at = excluded.at',
  )
  // The cursor must move on even if no row changed, or a restore that loses these would go unseen.
  await touch(ctx, { kind: 'push', key: 'any', project: null })
}
