import type { Context } from '@/lib/server/db/context'

/** Housekeeping only: whatever reads these rows checks their time itself. */
export async function removeExpired(ctx: Context): Promise<void> {
  const where = { expiresAt: { lte: ctx.now() } }
  await ctx.db.browserSession.deleteMany({ where })
  await ctx.db.oneTimeLink.deleteMany({ where })
  await ctx.db.deviceRequest.deleteMany({ where })
  await ctx.db.rateWindow.deleteMany({ where: { endsAt: { lte: ctx.now().getTime() } } })
}
