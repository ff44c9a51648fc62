import { statSync } from 'node:fs'
import { hostname } from 'node:os'
import Libsql from 'libsql'
import { pause } from '@/hooks-client/machine/pause'
import { decodeRow, prepareGuarded } from '@/lib/formats/input/sqlite-text'

export type SqlValue = string | number | null

type Flush<Batch> = (db: Database, batch: Batch) => void

const RETRY_MS = 10
const MAX_WAITS_IN_LINE = 8
const LOG_PAGES = { usual: 1000, long: 10_000 }

export function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY')
}

/** A libSQL connection that prepares each statement once and cannot lose a write silently. */
export class Database {
  private readonly connection: Libsql.Database
  private readonly statements = new Map<string, Libsql.Statement>()
  private depth = 0
  private foundIdentity?: string
  private readonly postponed = new Map<Flush<never>, unknown>()

  /** The busy time-out is set on opening, so that it already holds when WAL is switched on. */
  constructor(
    private readonly path: string,
    private readonly busyTimeoutMs = 5000,
  ) {
    this.connection = new Libsql(path, { timeout: busyTimeoutMs })
  }

  /** Differs for a copy of the file, also for one in a cloned container or virtual machine. */
  get identity(): string {
    if (this.foundIdentity) return this.foundIdentity
    const { dev, ino, birthtimeMs } = statSync(this.path)
    return (this.foundIdentity = [hostname(), dev, ino, birthtimeMs].join(':'))
  }

  /** Changing the journal mode does not wait for other connections by itself, so this retries. */
  useWriteAheadLog(): void {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        return this.exec('PRAGMA journal_mode = WAL')
      } catch (error) {
        if (!isBusy(error) || waited >= this.busyTimeoutMs) throw error
        pause(RETRY_MS)
      }
    }
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.use(sql, (statement) => statement.all(values).map(decodeRow<Row>))
  }

  /** The first row. libSQL adds a `_metadata` key to it, so pick fields instead of spreading it. */
  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.use(sql, (statement) => decodeRow<Row | undefined>(statement.get(values)))
  }

  /** Runs a write inside the open transaction, or in one of its own. */
  run(sql: string, ...values: SqlValue[]): { changes: number; rowId: number } {
    const result = this.write(() => this.use(sql, (statement) => statement.run(values)))
    return { changes: result.changes, rowId: Number(result.lastInsertRowid) }
  }

  exec(sql: string): void {
    this.connection.exec(sql)
  }

  /**
   * All or nothing; inside another `write` it joins that one. The lock is taken with `exec` first,
   * because libSQL drops later writes without a word once a prepared statement has met SQLITE_BUSY.
   */
  write<Result>(work: () => Result): Result {
    if (this.depth > 0) return work()
    this.takeLock()
    this.depth++
    try {
      const result = work()
      this.flush()
      this.connection.exec('COMMIT')
      return result
    } catch (error) {
      // A full disk has already ended the transaction.
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK')
      throw error
    } finally {
      this.postponed.clear()
      this.depth--
    }
  }

  /** Collects work during the open transaction. `flush` does it in one go before the commit. */
  batchFor<Batch>(flush: Flush<Batch>, empty: () => Batch): Batch {
    if (!this.postponed.has(flush)) this.postponed.set(flush, empty())
    return this.postponed.get(flush) as Batch
  }

  /** Does the collected work now, so that a read in the same transaction sees it. */
  flush(): void {
    for (const [flush, batch] of this.postponed) flush(this, batch as never)
    this.postponed.clear()
  }

  /**
   * For many large commits in a row, which change the same pages again and again. Hooks need a
   * short log, so call the result when they are done.
   */
  allowLongLog(): () => void {
    this.exec(`PRAGMA wal_autocheckpoint = ${LOG_PAGES.long}`)
    return () => {
      this.exec(`PRAGMA wal_autocheckpoint = ${LOG_PAGES.usual}`)
      this.emptyLog()
    }
  }

  /** Moves the write-ahead log into the file, unless that would mean waiting for someone. */
  emptyLog(): void {
    this.exec('PRAGMA busy_timeout = 0')
    try {
      this.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    } finally {
      this.exec(`PRAGMA busy_timeout = ${this.busyTimeoutMs}`)
    }
  }

  close(): void {
    this.statements.clear()
    this.connection.close()
  }

  /** Keeps waiting while other writers commit. The time-out applies only to a lock that is stuck. */
  private takeLock(): void {
    const commits = () => this.get<{ data_version: number }>('PRAGMA data_version')?.data_version
    for (let waits = 1; ; waits++) {
      const before = commits()
      try {
        this.connection.exec('BEGIN IMMEDIATE')
        return
      } catch (error) {
        if (!isBusy(error) || waits === MAX_WAITS_IN_LINE || commits() === before) throw error
      }
    }
  }

  private use<Result>(sql: string, work: (statement: Libsql.Statement) => Result): Result {
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = prepareGuarded(this.connection, sql)))
    try {
      return work(statement)
    } catch (error) {
      this.statements.delete(sql)
      throw error
    }
  }
}
