import pino from 'pino'
import type { Context } from '@/lib/server/db/context'
import { openDatabase, prismaOn } from '@/lib/server/db/database'
import type { DatabaseLocation } from '@/lib/server/db/location'
import { emptyLocation } from './scratch'

interface TestContext extends Context {
  location: DatabaseLocation
  /** Moves the clock, which otherwise stands still. */
  advance(milliseconds: number): void
  close(): void
}

/** A fresh, migrated database, or a second process's view of the one at `location`. */
export async function testContext(
  options: { now?: Date; location?: DatabaseLocation } = {},
): Promise<TestContext> {
  const location = options.location ?? (await emptyLocation())
  const database = await openDatabase(location)
  let time = (options.now ?? new Date('2026-03-02T09:00:00Z')).getTime()
  return {
    db: prismaOn(database),
    now: () => new Date(time),
    log: pino({ level: 'silent' }),
    location,
    advance: (milliseconds) => void (time += milliseconds),
    close: () => database.close(),
  }
}
