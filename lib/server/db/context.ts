import { randomBytes } from 'node:crypto'
import type { Logger } from 'pino'
import { ID_RANDOM_BYTES, ulid, type Clock } from '@/lib/domain/ids'
import type { Db } from './database'

/** What every operation is given first: `operation(ctx, actor, input)`. */
export interface Context {
  db: Db
  now(): Date
  log: Logger
}

/**
 * Runs `work` all or nothing, holding the write lock. Inside, use only the context that `work` is
 * given: the outer one waits for this transaction to end. A nested call is a savepoint.
 */
export function inTransaction<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return ctx.db.$transaction((db) => work({ ...ctx, db }))
}

export function fromNow(ctx: Context, milliseconds: number): Date {
  return new Date(ctx.now().getTime() + milliseconds)
}

export function clockOf(ctx: Pick<Context, 'now'>): Clock {
  return { now: () => ctx.now(), newId: () => ulid(ctx.now(), randomBytes(ID_RANDOM_BYTES)) }
}
