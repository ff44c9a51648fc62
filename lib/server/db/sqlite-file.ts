// One connection to a file that prepares each statement once. @libsql/client prepares it anew each
// time, which costs more than running most of ours.
import type { InStatement, InValue, Row, Value } from '@libsql/client'
import Libsql from 'libsql'
import { prepareWithTextAsBytes, type Prepared } from './guarded-text'

const MAX_KEPT = 500
const MAX_KEPT_LENGTH = 10_000
/** Anything else is rare, and a pragma can take effect when it is prepared. */
const IS_REUSABLE = /^\s*(?:SELECT|WITH|INSERT|UPDATE|DELETE|SAVEPOINT|RELEASE)\b/i
const CHANGES_SCHEMA = /\b(?:ALTER|DROP)\b/i

export interface Result {
  columns: string[]
  columnTypes: string[]
  rows: Row[]
  rowsAffected: number
}

export class SqliteFile {
  readonly #db: Libsql.Database
  readonly #kept = new Map<string, Prepared>()

  constructor(path: string, timeout: number) {
    this.#db = new Libsql(path, { timeout })
  }

  /** libSQL ends the process if a closed connection is asked. */
  get inTransaction(): boolean {
    return this.#db.open && this.#db.inTransaction
  }

  execute(given: InStatement): Result {
    const { sql, args = [] } = typeof given === 'string' ? { sql: given } : given
    const values = (args as InValue[]).map(toSql)
    const prepared = this.#kept.get(sql) ?? prepareWithTextAsBytes(this.#open(), sql)
    // It goes back in as the newest, unless it fails.
    this.#kept.delete(sql)
    const { statement, columns, columnTypes } = prepared
    const gives = columns.length > 0
    const rows = gives ? statement.all(values).map((row) => toRow(row as unknown[], columns)) : []
    const rowsAffected = gives ? 0 : statement.run(values).changes
    this.#keep(sql, prepared)
    return { columns, columnTypes, rows, rowsAffected }
  }

  script(sql: string): void {
    // A kept statement knows the columns that it was prepared with.
    if (CHANGES_SCHEMA.test(sql)) this.#kept.clear()
    this.#open().exec(sql)
  }

  rollBack(): void {
    if (this.inTransaction) this.script('ROLLBACK')
  }

  close(): void {
    // The file stays open until its statements are collected, and must not stay locked.
    this.rollBack()
    this.#kept.clear()
    if (this.#db.open) this.#db.close()
  }

  #open(): Libsql.Database {
    if (!this.#db.open) throw new Error('The database is closed.')
    return this.#db
  }

  #keep(sql: string, prepared: Prepared): void {
    if (sql.length > MAX_KEPT_LENGTH || !IS_REUSABLE.test(sql)) return
    this.#kept.set(sql, prepared)
    if (this.#kept.size > MAX_KEPT) this.#kept.delete(this.#kept.keys().next().value ?? '')
  }
}

/** libSQL ends the process on a value that it cannot bind. */
function toSql(value: InValue): unknown {
  if (typeof value === 'boolean') return Number(value)
  if (value === null || typeof value === 'string' || Number.isFinite(value)) return value
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) === value) return value
  throw new TypeError(`The database cannot store this ${typeof value}.`)
}

/** Like a libSQL server's row: its values by position, and by name. */
function toRow(values: unknown[], names: string[]): Row {
  const row: Row = { length: values.length }
  for (const [at, name] of names.entries()) {
    const value = values[at]
    row[at] = (Buffer.isBuffer(value) ? value.toString() : value) as Value
    if (name !== 'length') row[name] ??= row[at]
  }
  return row
}
