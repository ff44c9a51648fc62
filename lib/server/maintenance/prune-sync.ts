import { DAY_MS } from '@/lib/domain/time'
import { RECEIPT_DAYS } from '@/lib/protocol/sync-terms'
import { fromNow, type Context } from '@/lib/server/db/context'
import { feedHead } from '@/lib/server/storage/feed'

/** Keeps receipts and cursors bounded. A laptop whose cursor is forgotten reads everything again. */
export async function forgetOldSyncs(ctx: Context): Promise<void> {
  const oldest = fromNow(ctx, -RECEIPT_DAYS * DAY_MS)
  await ctx.db.feedMark.deleteMany({
    where: { at: { lt: oldest }, seq: { lt: await feedHead(ctx) } },
  })
  for (const { id: deviceId } of await ctx.db.device.findMany({ select: { id: true } })) {
    // The reply to a device's last push may have been lost, however long ago.
    const last = await ctx.db.receipt.findFirst({ where: { deviceId }, orderBy: { at: 'desc' } })
    if (last)
      await ctx.db.receipt.deleteMany({
        where: { deviceId, at: { lt: last.at < oldest ? last.at : oldest } },
      })
  }
}
