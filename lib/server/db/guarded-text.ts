// libSQL ends the whole process when it reads text that is not UTF-8 from a file. So every statement
// gives its text as bytes, and a damaged byte becomes U+FFFD. No table holds real bytes.
import type { InArgs, InStatement, ResultSet, Row, Value } from '@libsql/client'
import { guardedQuery, textAsBytes } from '@/lib/formats/input/sqlite-text'

type Execute = (statement: InStatement) => Promise<ResultSet>

interface Guarded {
  sql: string
  /** Prisma reads a value by its column's declared type, which a guarded column has lost. */
  columnTypes: string[]
}

const MAX_REMEMBERED = 2000
const MAX_REMEMBERED_LENGTH = 10_000

const IS_QUERY = /^\s*(?:SELECT|WITH(?![^]*\b(?:INSERT INTO|UPDATE \S+ SET|DELETE FROM)\b))\b/i
const RETURNS =
  /^(\s*(?:UPDATE|DELETE FROM|INSERT(?: OR \w+)? INTO)\s+([^\s(]+)[^]*\sRETURNING\s)([^()*']+)$/

/** Gives a wrapper for the `execute` of one connection and its transactions. */
export function textGuard(): (execute: Execute) => Execute {
  const remembered = new Map<string, Guarded | null>()
  return (execute) => async (statement) => {
    const { sql, args = [] } = typeof statement === 'string' ? { sql: statement } : statement
    const guarded = remembered.has(sql) ? remembered.get(sql) : await guard(execute, sql, args)
    if (remembered.size >= MAX_REMEMBERED) remembered.clear()
    if (sql.length <= MAX_REMEMBERED_LENGTH) remembered.set(sql, guarded ?? null)
    if (!guarded) return execute(statement)
    const result = await execute({ sql: guarded.sql, args })
    result.columnTypes = guarded.columnTypes
    result.rows = result.rows.map((row) => decoded(row, result.columns))
    return result
  }
}

/** `null` for a statement that gives no rows. `LIMIT 0` tells the columns without reading any. */
async function guard(execute: Execute, sql: string, args: InArgs): Promise<Guarded | null> {
  if (IS_QUERY.test(sql)) {
    const { columns, columnTypes } = await execute({ sql: `SELECT * FROM (${sql}) LIMIT 0`, args })
    return { sql: guardedQuery(sql, columns), columnTypes }
  }
  const [, write, table, list] = (sql.includes('RETURNING') && RETURNS.exec(sql)) || []
  if (!list) return null
  const { columns, columnTypes } = await execute(`SELECT ${list} FROM ${table} LIMIT 0`)
  const returned = list
    .split(',')
    .map((column, at) => textAsBytes(column.replace(/\sAS\s.*/is, ''), columns[at] ?? ''))
  return { sql: `${write}${returned}`, columnTypes }
}

/** Like libSQL's own row: its values by position, and enumerable by name. */
function decoded(row: Row, names: string[]): Row {
  const values = Array.from<Value>(row).map((value) =>
    value instanceof ArrayBuffer ? Buffer.from(value).toString() : value,
  )
  const copy = Object.fromEntries(names.map((name, at) => [name, values[at]]))
  values.forEach((value, at) => Object.defineProperty(copy, at, { value }))
  return Object.defineProperty(copy, 'length', { value: values.length, enumerable: false }) as Row
}
