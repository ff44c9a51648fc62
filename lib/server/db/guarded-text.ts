// libSQL ends the whole process when it reads text that is not UTF-8 from a file. So every statement
// gives its text as bytes, and a damaged byte becomes U+FFFD. No table holds real bytes.
import type Libsql from 'libsql'
import { guardedQuery, textAsBytes } from '@/lib/formats/input/sqlite-text'

export interface Prepared {
  /** It gives each row as an array. */
  statement: Libsql.Statement
  /** Empty for a statement that gives no rows. */
  columns: string[]
  /** Prisma reads a value by its column's declared type, which a guarded column has lost. */
  columnTypes: string[]
}

const IS_QUERY = /^\s*(?:SELECT|WITH(?![^]*\b(?:INSERT INTO|UPDATE \S+ SET|DELETE FROM)\b))\b/i
const RETURNS = /^([^]*\sRETURNING\s)([^()*']+)$/

export function prepareWithTextAsBytes(db: Libsql.Database, sql: string): Prepared {
  const plain = db.prepare(sql)
  const declared = plain.columns()
  const columns = declared.map(({ name }) => name)
  const columnTypes = declared.map(({ type }) => type ?? '')
  if (columns.length === 0) return { statement: plain, columns, columnTypes }
  return { statement: db.prepare(guarded(sql, columns)).raw(true), columns, columnTypes }
}

function guarded(sql: string, columns: string[]): string {
  if (IS_QUERY.test(sql)) return guardedQuery(sql, columns)
  const [, write, list] = RETURNS.exec(sql) ?? []
  const returned = list
    ?.split(',')
    .map((column, at) => textAsBytes(column.replace(/\sAS\s.*/is, ''), columns[at] ?? ''))
  return returned ? `${write}${returned}` : sql
}
