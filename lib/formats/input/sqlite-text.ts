// libSQL ends the whole process when it reads text that is not UTF-8, as a damaged or foreign file
// can hold. So queries give their text as bytes, and we decode it.
import type Libsql from 'libsql'

const IS_QUERY = /^\s*(?:SELECT|WITH)\b/i

/** A query's rows then need `decodeRow`. Other statements are prepared as they are. */
export function prepareGuarded(db: Libsql.Database, sql: string): Libsql.Statement {
  const statement = db.prepare(sql)
  if (!IS_QUERY.test(sql)) return statement
  return db.prepare(
    guardedQuery(
      sql,
      statement.columns().map(({ name }) => name),
    ),
  )
}

/** The same query, with the text in its columns as bytes. */
export function guardedQuery(sql: string, names: string[]): string {
  const places = names.map((_, index) => `c${index}`)
  const columns = places.map((place, index) => textAsBytes(place, names[index] ?? ''))
  return `WITH guarded (${places}) AS (${sql}) SELECT ${columns} FROM guarded`
}

export function textAsBytes(column: string, name: string): string {
  return `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), ${column}) AS "${name.replaceAll('"', '""')}"`
}

/** Bytes that are not UTF-8 become U+FFFD. */
export function decodeRow<Row>(given: unknown): Row {
  const row = given as Record<string, unknown>
  for (const name in row) {
    const value = row[name]
    if (Buffer.isBuffer(value)) row[name] = value.toString()
    else if (value instanceof ArrayBuffer) row[name] = Buffer.from(value).toString()
  }
  return row as Row
}
