import type { Context } from '@/lib/server/db/context'

/**
 * After a purge, outside its transaction: the write-ahead log still holds the old pages. A libSQL
 * server refuses this and keeps a log of its own; a long backup can delay it until the next hourly run.
 */
export async function emptyWriteLog(ctx: Context): Promise<void> {
  await ctx.db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.catch((error: unknown) => {
    ctx.log.debug({ err: error }, 'write-ahead log not emptied')
  })
}
