// A team that moved here brings its people's ids. Whoever joins later gets their id again, and with it
// their learnings and their place in projects.
import { createHash } from 'node:crypto'
import type { Context } from '@/lib/server/db/context'

export function emailHash(email: string): string {
  return createHash('sha256').update(email).digest('hex')
}

/** Inside the transaction that creates the person. */
export async function takeReservedId(ctx: Context, email: string): Promise<string | undefined> {
  const where = { emailHash: emailHash(email) }
  const reserved = await ctx.db.reservedId.findUnique({ where })
  if (reserved) await ctx.db.reservedId.deleteMany({ where })
  return reserved?.personId
}
