import { connect, type Transaction } from './connection'
import type { DatabaseLocation } from './location'
import { dropStatements, quoted, type SchemaObject, schemaObjects } from './tables'

/** A libSQL server refuses an answer of more than 10 MB. */
const PAGE = { rows: 500, characters: 500_000 }

/**
 * Replaces all of `to` by one snapshot of `from`, in one transaction. It uses only SQL, so either
 * side can be a libSQL server, and processes that have `to` open see the new data on their next read.
 */
export async function copyDatabase(from: DatabaseLocation, to: DatabaseLocation): Promise<void> {
  const reader = connect(from)
  const writer = connect(to, { pragmas: 'PRAGMA foreign_keys=OFF;' })
  let source: Transaction | undefined
  let target: Transaction | undefined
  try {
    source = await reader.transaction('read')
    target = await writer.transaction('write')
    await copyAll(source, target)
    await target.commit()
  } finally {
    for (const open of [source, target, reader, writer]) open?.close()
  }
}

async function copyAll(source: Transaction, target: Transaction): Promise<void> {
  const objects = await schemaObjects(source)
  const ofType = (...types: SchemaObject['type'][]) =>
    types.flatMap((wanted) => objects.filter(({ type }) => type === wanted))
  await target.batch([
    // A server keeps foreign keys on; this lets the tables fill in any order.
    'PRAGMA defer_foreign_keys=ON',
    ...dropStatements(await schemaObjects(target)),
    ...ofType('table', 'virtual', 'index', 'view').map(({ sql }) => sql),
    ...ofType('shadow').map(({ name }) => `DELETE FROM ${quoted(name)}`),
  ])
  for (const table of ofType('table', 'shadow')) await copyRows(source, target, table)
  // Counters that are ahead of their table's rows must not hand out a number twice.
  await target.execute('DELETE FROM sqlite_sequence')
  await copyRows(source, target, { name: 'sqlite_sequence', sql: '' })
  // Last, or they would index every row a second time.
  for (const { sql } of ofType('trigger')) await target.execute(sql)
}

/** The column's value as SQL text, which keeps its type. quote() alone stops at a NUL. */
const literalOf = (column: string) =>
  `iif(typeof(${column}) = 'text' AND instr(CAST(${column} AS BLOB), x'00'),
    'CAST(' || quote(CAST(${column} AS BLOB)) || ' AS TEXT)', quote(${column}))`
const tupleOf = (columns: string[]) => `'(' || ${columns.map(literalOf).join(" || ',' || ")} || ')'`

async function copyRows(
  source: Transaction,
  target: Transaction,
  table: Omit<SchemaObject, 'type'>,
) {
  const name = quoted(table.name)
  const { rows: declared } = await source.execute(`PRAGMA table_info(${name})`)
  const namesOf = (rows: typeof declared) => rows.map((column) => quoted(String(column.name)))
  const hasRowid = !/WITHOUT ROWID/i.test(table.sql)
  const key = hasRowid ? ['rowid'] : namesOf(declared.filter(({ pk }) => pk))
  const columns = [...(hasRowid ? key : []), ...namesOf(declared)]
  for (let after = ''; ;) {
    const { rows } = await source.execute(`
      WITH page AS (
        SELECT ${tupleOf(columns)} AS tuple, ${tupleOf(key)} AS position,
          row_number() OVER (ORDER BY ${key}) AS number
        FROM ${name} ${after} ORDER BY ${key} LIMIT ${PAGE.rows}),
      measured AS (
        SELECT *, sum(length(tuple)) OVER (ORDER BY number) - length(tuple) AS preceding_length FROM page)
      SELECT tuple, position FROM measured WHERE preceding_length < ${PAGE.characters} ORDER BY number`)
    if (rows.length === 0) return
    await target.execute(`INSERT INTO ${name} (${columns}) VALUES ${rows.map((row) => row.tuple)}`)
    after = `WHERE (${key}) > ${rows.at(-1)?.position}`
  }
}
