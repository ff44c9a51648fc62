import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { createClient, type InStatement, type TransactionMode } from '@libsql/client'
import { Refusal } from '@/lib/domain/refusal'
import type { DatabaseLocation } from './location'
import { SqliteFile, type Result } from './sqlite-file'

/** SQLite's own wait blocks the event loop, so it is short and we wait between attempts instead. */
const BLOCKING_WAIT_MS = 20
const TURN_MS = 10
export const LOCK_PATIENCE_MS = 15_000

/** secure_delete overwrites what is deleted, so that a purge leaves nothing in free pages. */
const FILE_PRAGMAS = 'PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON;'

interface Statements {
  execute(statement: InStatement): Promise<Result>
}

export interface Transaction extends Statements {
  batch(statements: InStatement[]): Promise<unknown>
  commit(): Promise<void>
  rollback(): Promise<void>
  /** Rolls back, unless it has ended. */
  close(): void
}

/** The part of @libsql/client's interface that we and Prisma's adapter use. */
export interface Client extends Statements {
  protocol: string
  executeMultiple(sql: string): Promise<void>
  transaction(mode?: TransactionMode): Promise<Transaction>
  close(): void
}

/** Prisma asks for a deferred transaction, which fails halfway if another process writes first. */
const upFront = (mode?: TransactionMode) => (mode === 'read' ? 'read' : 'write')
const BEGIN = { read: 'BEGIN TRANSACTION READONLY', write: 'BEGIN IMMEDIATE' }

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY')
}

/** A client for one caller at a time. The options apply to a file only. */
export function connect(
  location: DatabaseLocation,
  { patienceMs = LOCK_PATIENCE_MS, pragmas = '' } = {},
): Client {
  const path = location.file
  if (path === null) {
    const client = createClient({ url: location.url, authToken: location.authToken })
    const begin = client.transaction.bind(client)
    client.transaction = (mode?: TransactionMode) => begin(upFront(mode))
    return client
  }
  createPrivately(path)
  const open = () => new SqliteFile(path, BLOCKING_WAIT_MS)
  let file = open()
  let configured = false

  /** Unlike a prepared statement, a script fails cleanly, so waiting costs no connections. */
  function script(sql: string): void {
    try {
      file.script(sql)
    } catch (error) {
      file.rollBack()
      throw error
    }
  }

  function execute(statement: InStatement): Result {
    try {
      return file.execute(statement)
    } catch (error) {
      if (!isBusy(error)) throw error
      // After SQLITE_BUSY a connection reports later writes as done and never commits them.
      file.close()
      file = open()
      configured = false
      throw error
    }
  }

  async function whenUnlocked<Value>(attempt: () => Value): Promise<Value> {
    const deadline = performance.now() + patienceMs
    await letOthersRun()
    for (let waiting = false; ; waiting = true) {
      if (file.inTransaction) throw new Error('A transaction holds the connection.')
      try {
        if (!configured) script(FILE_PRAGMAS + pragmas)
        configured = true
        if (waiting) script('BEGIN IMMEDIATE; ROLLBACK')
        return attempt()
      } catch (error) {
        if (!isBusy(error)) throw error
        if (performance.now() > deadline) throw lockedRefusal()
        await sleep(Math.random() * BLOCKING_WAIT_MS)
      }
    }
  }

  return {
    protocol: 'file',
    execute: (statement) => whenUnlocked(() => execute(statement)),
    executeMultiple: (sql) => whenUnlocked(() => script(sql)),
    transaction: (mode) =>
      whenUnlocked(() => {
        script(BEGIN[upFront(mode)])
        return transactionOn(file)
      }),
    close: () => file.close(),
  }
}

function transactionOn(file: SqliteFile): Transaction {
  let ended = false
  /** A full disk ends a transaction by itself, and what follows must not be committed alone. */
  function inside(): SqliteFile {
    if (ended || !file.inTransaction) throw new Error('The transaction has ended.')
    return file
  }
  function close(): void {
    if (!ended) file.rollBack()
    ended = true
  }
  return {
    execute: (statement) => letOthersRun().then(() => inside().execute(statement)),
    batch: async (statements) => statements.map((statement) => inside().execute(statement)),
    async commit() {
      try {
        inside().script('COMMIT')
      } finally {
        close()
      }
    },
    rollback: async () => close(),
    close,
  }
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
