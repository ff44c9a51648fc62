import type { Context } from './context'

type Row = Record<string, string | number | boolean | null>

/**
 * Inserts any number of rows in one statement, several times faster than Prisma's `createMany`.
 * The table, the rows' keys and `onConflict` are SQL, and so must never come from outside.
 */
export async function insertRows(
  ctx: Context,
  table: string,
  rows: Row[],
  onConflict = '',
): Promise<void> {
  const [first] = rows
  if (!first) return
  const columns = Object.keys(first)
  await ctx.db.$executeRawUnsafe(
    `INSERT INTO ${table} (${columns.map((column) => `"${column}"`).join(', ')})
     SELECT ${columns.map((_, index) => `value ->> ${index}`).join(', ')}
     FROM json_each(?) WHERE true ${onConflict}`,
    jsonForSql(rows.map((row) => columns.map((column) => row[column]))),
  )
}

/** An `onConflict` that adds these columns to the row that is there. */
export function addingUp(columns: readonly string[]): string {
  return `ON CONFLICT DO UPDATE SET ${columns.map((name) => `${name} = ${name} + excluded.${name}`)}`
}

/**
 * JSON whose strings SQL may unpack. Half an emoji would become invalid UTF-8 there, and libSQL ends
 * the process that reads it.
 */
export function jsonForSql(value: unknown): string {
  return JSON.stringify(value).replace(/(\\\\)|\\ud[89a-f]\w\w/g, (_, slash) => slash ?? '\ufffd')
}

/** A time as Prisma stores it, since SQL compares times as text. */
export function timeForSql(time: Date): string {
  return time.toISOString().replace('Z', '+00:00')
}

/** The values in the `data` column of these rows. */
export function parsed<Value>(rows: { data: string }[]): Value[] {
  return rows.map(({ data }) => JSON.parse(data) as Value)
}
