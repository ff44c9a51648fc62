import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Libsql from 'libsql'
import { isRefusal } from '@/lib/domain/refusal'
import { damaged, refuseTooMany } from './refusals'
import { decodeRow, prepareGuarded } from './sqlite-text'

const MAGIC = 'SQLite format 3\0'

export interface Tables {
  /** Whether there is such a table with all of these columns. */
  has(table: string, ...columns: string[]): boolean
  /** None if there is no such table. */
  rows(table: string): Record<string, unknown>[]
}

export function isSqlite(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, MAGIC.length)).toString('latin1') === MAGIC
}

/** Files are attached to it: detaching one closes it at once, which closing a connection does not. */
let reader: Libsql.Database | undefined

/** Works on a copy, since even a read-only SQLite makes files beside a database in WAL mode. */
export function readSqlite<Result>(
  bytes: Uint8Array,
  wal: Uint8Array | undefined,
  read: (tables: Tables) => Result,
): Result {
  const folder = mkdtempSync(join(tmpdir(), 'lehrgeld-import-'))
  const db = (reader ??= new Libsql(':memory:'))
  try {
    const path = join(folder, 'copy.db')
    writeFileSync(path, bytes)
    if (wal) writeFileSync(`${path}-wal`, wal)
    db.prepare('ATTACH ? AS source').run([path])
    try {
      return read(checkedTables(db, bytes))
    } finally {
      db.exec('DETACH source')
    }
  } catch (error) {
    const fromSqlite = error instanceof Error && !isRefusal(error) && !('syscall' in error)
    throw fromSqlite ? damaged(`SQLite: ${error.message}`) : error
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

function checkedTables(db: Libsql.Database, bytes: Uint8Array): Tables {
  const all = (sql: string, ...values: string[]): Record<string, unknown>[] =>
    prepareGuarded(db, sql)
      .all(values)
      .map(decodeRow<Record<string, unknown>>)
  const pageSize = Number(all('PRAGMA source.page_size')[0]?.page_size)
  if (bytes.length % pageSize !== 0) throw new Error('the last page is incomplete')
  const columnsOf = (table: string): unknown[] =>
    all(
      `SELECT c.name FROM source.sqlite_master t, pragma_table_info(t.name, 'source') c WHERE t.type = 'table' AND t.name = ?`,
      table,
    ).map(({ name }) => name)
  const has: Tables['has'] = (table, ...columns) => {
    const found = columnsOf(table)
    return found.length > 0 && columns.every((column) => found.includes(column))
  }
  return {
    has,
    rows(table) {
      if (!has(table)) return []
      refuseTooMany(Number(all(`SELECT count(*) AS count FROM "${table}"`)[0]?.count))
      return all(`SELECT * FROM "${table}"`)
    },
  }
}
