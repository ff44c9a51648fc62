import { Refusal } from '@/lib/domain/refusal'
import type { Context } from '@/lib/server/db/context'
import { hashToken } from './tokens'

export interface RateLimit {
  name: string
  attempts: number
  windowMs: number
}

class RateLimited extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    const minutes = Math.ceil(retryAfterSeconds / 60)
    super('rate_limited', {
      de: `Zu viele Versuche. Versuche es in ${minutes === 1 ? 'einer Minute' : `${minutes} Minuten`} noch einmal.`,
      en: `Too many attempts. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
    })
  }
}

// Hashed, since people type passwords into the e-mail field.
const keyOf = (limit: RateLimit, who: string) => `${limit.name}:${hashToken(who)}`

/**
 * Counts one attempt in the database, so that all processes agree, and refuses those past the limit.
 * Call it outside a transaction: a rollback would forget the attempt.
 */
export async function countAttempt(ctx: Context, limit: RateLimit, who: string): Promise<void> {
  const now = ctx.now().getTime()
  const [window] = await ctx.db.$queryRaw<{ count: number | bigint; endsAt: number | bigint }[]>`
    INSERT INTO RateWindow (key, count, endsAt)
    VALUES (${keyOf(limit, who)}, 1, ${BigInt(now + limit.windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN endsAt <= ${BigInt(now)} THEN 1 ELSE count + 1 END,
      endsAt = CASE WHEN endsAt <= ${BigInt(now)} THEN excluded.endsAt ELSE endsAt END
    RETURNING count, endsAt`
  if (window && window.count > limit.attempts) {
    throw new RateLimited(Math.ceil((Number(window.endsAt) - now) / 1000))
  }
}

export async function forgetAttempts(ctx: Context, limit: RateLimit, who: string): Promise<void> {
  await ctx.db.rateWindow.deleteMany({ where: { key: keyOf(limit, who) } })
}

/** Takes back an attempt that turned out well, for limits that count only failures. */
export async function refundAttempt(ctx: Context, limit: RateLimit, who: string): Promise<void> {
  await ctx.db.rateWindow.updateMany({
    where: { key: keyOf(limit, who), count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  })
}
