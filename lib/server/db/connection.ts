import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { type Client, createClient, type InStatement, type TransactionMode } from '@libsql/client'
import { Refusal } from '@/lib/domain/refusal'
import { textGuard } from './guarded-text'
import type { DatabaseLocation } from './location'

/** SQLite's own wait blocks the event loop, so it is short and we wait between attempts instead. */
const BLOCKING_WAIT_MS = 20
const TURN_MS = 10
export const LOCK_PATIENCE_MS = 15_000

/** secure_delete overwrites what is deleted, so that a purge leaves nothing in free pages. */
const FILE_PRAGMAS = 'PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON;'

/** Prisma asks for a deferred transaction, which fails halfway if another process writes first. */
const upFront = (mode?: TransactionMode) => (mode === 'read' ? 'read' : 'write')

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY'
}

/** A client for one caller at a time. The options apply to a file only. */
export function connect(
  location: DatabaseLocation,
  { patienceMs = LOCK_PATIENCE_MS, pragmas = '' } = {},
): Client {
  if (location.file === null) {
    const client = createClient({ url: location.url, authToken: location.authToken })
    const begin = client.transaction.bind(client)
    client.transaction = (mode?: TransactionMode) => begin(upFront(mode))
    return client
  }
  createPrivately(location.file)
  const client = createClient({ url: location.url, timeout: BLOCKING_WAIT_MS, concurrency: 1 })
  const guarded = textGuard()
  const execute = guarded(client.execute.bind(client))
  const executeMultiple = client.executeMultiple.bind(client)
  const begin = client.transaction.bind(client)
  let configured = false

  async function whenUnlocked<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + patienceMs
    await letOthersRun()
    for (let waiting = false; ; waiting = true) {
      let attempted = false
      try {
        if (!configured) await executeMultiple(FILE_PRAGMAS + pragmas)
        configured = true
        // Unlike a prepared statement, a script fails cleanly, so waiting costs no connections.
        if (waiting) await executeMultiple('BEGIN IMMEDIATE; ROLLBACK')
        attempted = true
        return await attempt()
      } catch (error) {
        if (!isBusy(error)) throw error
        if (attempted) {
          // After SQLITE_BUSY a connection reports later writes as done and never commits them.
          client.reconnect()
          configured = false
        }
        if (performance.now() > deadline) throw lockedRefusal()
        await sleep(Math.random() * BLOCKING_WAIT_MS)
      }
    }
  }

  client.execute = (statement: InStatement) => whenUnlocked(() => execute(statement))
  client.executeMultiple = (sql) => whenUnlocked(() => executeMultiple(sql))
  client.transaction = async (mode?: TransactionMode) => {
    const transaction = await whenUnlocked(() => begin(upFront(mode)))
    const executeInside = guarded(transaction.execute.bind(transaction))
    transaction.execute = (statement: InStatement) =>
      letOthersRun().then(() => executeInside(statement))
    return transaction
  }
  return client
}

let lastTurn = 0

/**
 * libSQL answers at once, so a long operation would never return to the event loop: no other request
 * would be read, and no statement's native memory freed.
 */
async function letOthersRun(): Promise<void> {
  if (performance.now() - lastTurn < TURN_MS) return
  await nextTurn()
  lastTurn = performance.now()
}

/** The file holds password hashes and secrets; SQLite gives its side files the same mode. */
export function createPrivately(file: string): void {
  // Closing a descriptor of an open database would drop this process's locks on it.
  if (existsSync(file)) return
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  closeSync(openSync(file, 'a', 0o600))
}

function lockedRefusal(): Refusal {
  return new Refusal('unavailable', {
    de: 'Ein anderer Prozess hält die Datenbank gesperrt. Nichts wurde geändert; versuche es gleich noch einmal.',
    en: 'Another process keeps the database locked. Nothing was changed; try again in a moment.',
  })
}
