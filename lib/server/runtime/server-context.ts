import type { Context } from '@/lib/server/db/context'
import { openDatabase, prismaOn, type Database } from '@/lib/server/db/database'
import { Prisma } from '@/lib/server/db/generated/prisma/client'
import { locationFromEnvironment } from '@/lib/server/db/location'
import { processLog } from './log'
import { processWide } from './process-wide'

const shared = processWide('database', () => ({
  database: undefined as Promise<Database> | undefined,
  // Prisma knows its SQL fragments by class, so each copy of its runtime needs a client of its own.
  contexts: new Map<typeof Prisma.Sql, Context>(),
}))

/** The context of this process, on the database that the environment names. */
export async function serverContext(): Promise<Context> {
  const database = await (shared.database ??= openDatabase(
    locationFromEnvironment(process.env),
    (backup) => processLog().info({ backup }, 'data migrated to this version'),
  ))
  const ctx = shared.contexts.get(Prisma.Sql) ?? contextOn(database)
  shared.contexts.set(Prisma.Sql, ctx)
  return ctx
}

export function contextOn(database: Database): Context {
  return { db: prismaOn(database), now: () => new Date(), log: processLog() }
}

export async function closeServerContext(): Promise<void> {
  const database = await shared.database?.catch(() => undefined)
  shared.database = undefined
  shared.contexts.clear()
  database?.close()
}
