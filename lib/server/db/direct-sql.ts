// Prisma's engine adds nothing to raw SQL, and takes three times as long as most statements do. So
// raw SQL goes straight to the adapter, on the same connection and in the same transaction.
import { ColumnTypeEnum, type SqlQuery, type SqlQueryable } from '@prisma/driver-adapter-utils'
import { Prisma } from './generated/prisma/client'

type Db = Prisma.TransactionClient
type Template = [query: TemplateStringsArray | Prisma.Sql, ...values: unknown[]]

/** `db` with direct raw methods. `inside` gives the transaction that has the connection now. */
export function withDirectSql(
  db: Db,
  target: SqlQueryable | Promise<SqlQueryable>,
  inside: () => SqlQueryable,
): Db {
  async function query(sql: string, ...values: unknown[]): Promise<object[]> {
    const { columnNames, columnTypes, rows } = await (await target).queryRaw(queryOf(sql, values))
    return rows.map((row) =>
      Object.fromEntries(columnNames.map((name, at) => [name, typed(row[at], columnTypes[at])])),
    )
  }
  async function execute(sql: string, ...values: unknown[]): Promise<number> {
    return (await target).executeRaw(queryOf(sql, values))
  }
  const direct: Record<string | symbol, unknown> = {
    $queryRawUnsafe: query,
    $executeRawUnsafe: execute,
    $queryRaw: (...template: Template) => query(...flattened(template)),
    $executeRaw: (...template: Template) => execute(...flattened(template)),
    $transaction: (work: (db: Db) => Promise<unknown>) =>
      db.$transaction((nested) => work(withDirectSql(nested, inside(), inside))),
  }
  return new Proxy(db, { get: (_, name) => direct[name] ?? Reflect.get(db, name) })
}

function flattened([query, ...given]: Template): [string, ...unknown[]] {
  const { sql, values } = 'raw' in query ? Prisma.sql(query, ...given) : query
  return [sql, ...values]
}

function queryOf(sql: string, values: unknown[]): SqlQuery {
  const args = values.map((value) => value ?? null)
  return { sql, args, argTypes: args.map(() => ({ scalarType: 'unknown', arity: 'scalar' })) }
}

/** SQLite stores booleans as numbers, and times as text. */
function typed(value: unknown, type: number | undefined): unknown {
  if (value === null) return null
  if (type === ColumnTypeEnum.Boolean) return Boolean(value)
  return type === ColumnTypeEnum.DateTime ? new Date(value as string) : value
}
