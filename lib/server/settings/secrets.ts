import { randomToken } from '@/lib/server/access/tokens'
import type { Context } from '@/lib/server/db/context'

/** Generated on first use. Of two processes that start at once, both get the first one's. */
export async function generatedSecret(ctx: Context, name: 'session' | 'webhook'): Promise<string> {
  const known = await ctx.db.secret.findUnique({ where: { name } })
  if (known) return known.value
  await ctx.db
    .$executeRaw`INSERT OR IGNORE INTO Secret (name, value) VALUES (${name}, ${randomToken()})`
  return generatedSecret(ctx, name)
}
