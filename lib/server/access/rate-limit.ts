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
export async function countAttempt(
  ctx: Context,
  limit: RateLimit,
  who: string,
  attempts = 1,
): Promise<void> {
  const now = ctx.now().getTime()
  const [window] = await ctx.db.$queryRaw<{ count: number | bigint; endsAt: number | bigint }[]>`
    INSERT INTO RateWindow (key, count, endsAt)
    VALUES (${keyOf(limit, who)}, ${BigInt(attempts)}, ${BigInt(now + limit.windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN endsAt <= ${BigInt(now)} THEN 0 ELSE count END + excluded.count,
      endsAt = CASE WHEN endsAt <= ${BigInt(now)} THEN excluded.endsAt ELSE endsAt END
    RETURNING count, endsAt`
  if (window && window.count > limit.attempts) {
    throw new RateLimited(Math.ceil((Number(window.endsAt) - now) / 1000))
  }
}

const BATCH_SIZE = 50
const uncounted = new Map<string, number>()

/**
 * For a generous limit on known callers, where a write for each attempt would cost more than the
 * attempt. The limit is then exact to one batch for each process.
 */
export async function countInBatches(ctx: Context, limit: RateLimit, who: string): Promise<void> {
  const key = `${limit.name}:${who}`
  const attempts = (uncounted.get(key) ?? 0) + 1
  uncounted.set(key, attempts % BATCH_SIZE)
  if (attempts < BATCH_SIZE) return
  try {
    await countAttempt(ctx, limit, who, attempts)
  } catch (error) {
    // Their next attempt asks the database again.
    uncounted.set(key, BATCH_SIZE - 1)
    throw error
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
