import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { systemClock } from '@/hooks-client/machine/clock'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import type { Clock } from '@/lib/domain/ids'
import { Database } from './db/database'
import { ensureIndexes } from './indexes/indexes'
import { migrate } from './migrations'

/** An import or a first sync touches pages all over the file. */
const BULK_CACHE_KB = 96 * 1024

/** The laptop's database, and the clock that its changes are stamped with. */
export interface Store {
  db: Database
  clock: Clock
}

export interface StoreOptions {
  path?: string
  clock?: Clock
  busyTimeoutMs?: number
  /** For hooks: leaves a long rebuild of the indexes to the next command or background run. */
  hurried?: boolean
}

export function storeFile(home = lehrgeldHome()): string {
  return join(home, 'lehrgeld.db')
}

export function openStore(options: StoreOptions = {}): Store {
  const { path = storeFile(), clock = systemClock } = options
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const db = new Database(path, options.busyTimeoutMs)
  try {
    db.exec('PRAGMA synchronous = NORMAL')
    if (!options.hurried) db.exec(`PRAGMA cache_size = -${BULK_CACHE_KB}`)
    migrate(db, path)
    ensureIndexes(db, options.hurried ?? false)
  } catch (error) {
    db.close()
    throw error
  }
  return { db, clock }
}
