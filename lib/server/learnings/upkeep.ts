import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Learning } from '@/lib/domain/learning/learning'
import { nextUpkeep, upkeepEvents } from '@/lib/domain/learning/upkeep'
import { parsed } from '@/lib/server/db/bulk'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { reindexBatch } from '@/lib/server/storage/store'
import { changeLearning } from './change'

/** Each batch is a transaction of its own, so that requests get their turn in between. */
const BATCH = 50

/** Decays and archives what time has made due, whether or not any laptop reports it. */
export async function runUpkeep(ctx: Context): Promise<void> {
  const due = { nextUpkeep: { lte: ctx.now().toISOString() } }
  for (let changed = true; changed;) {
    changed = await inTransaction(ctx, async (ctx) => {
      const rows = await ctx.db.learning.findMany({
        where: due,
        select: { data: true },
        orderBy: { nextUpkeep: 'asc' },
        take: BATCH,
      })
      let any = false
      for (const learning of parsed<Learning>(rows)) {
        const events = upkeepEvents(learning, clockOf(ctx))
        if (nextUpkeep(learning) === null) {
          // Release 0.1.0 marked it as due, by its own rules.
          await ctx.db.learning.update({ where: { id: learning.id }, data: { nextUpkeep: null } })
          any = true
          continue
        }
        await changeLearning(
          ctx,
          learning,
          events.map((event) => ({ kind: 'event', event })),
        )
        any ||= events.length > 0
      }
      return any
    })
    await nextTurn()
  }
}

/** After an upgrade that analyses text differently. Searches work meanwhile, on the old terms. */
export async function reindexOutdated(ctx: Context): Promise<void> {
  while (await inTransaction(ctx, (ctx) => reindexBatch(ctx, BATCH))) await nextTurn()
}
