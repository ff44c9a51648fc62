import type { Client } from './connection'

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`

export interface SchemaObject {
  /** "shadow" is a table that FTS5 creates to hold a virtual table's data. */
  type: 'table' | 'virtual' | 'shadow' | 'index' | 'trigger' | 'view'
  name: string
  sql: string
}

/** In the order of creation, without what SQLite and libSQL keep for themselves. */
export async function schemaObjects(client: Pick<Client, 'execute'>): Promise<SchemaObject[]> {
  const { rows } = await client.execute(
    'SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid',
  )
  const virtual = rows.filter(({ sql }) => /^CREATE VIRTUAL/i.test(String(sql)))
  return rows
    .filter(({ name }) => !/^(sqlite|libsql|_litestream)_/.test(String(name)))
    .map((row) => {
      const owner = /^(.+)_(data|idx|content|docsize|config)$/.exec(String(row.name))?.[1]
      const isShadow = row.type === 'table' && virtual.some(({ name }) => name === owner)
      const type = virtual.includes(row) ? 'virtual' : isShadow ? 'shadow' : row.type
      return { type, name: row.name, sql: row.sql } as SchemaObject
    })
}

export function dropStatements(objects: SchemaObject[]): string[] {
  const drop = (keyword: string, type: SchemaObject['type']) =>
    objects.filter((one) => one.type === type).map(({ name }) => `DROP ${keyword} ${quoted(name)}`)
  return [
    ...drop('TRIGGER', 'trigger'),
    ...drop('VIEW', 'view'),
    ...drop('TABLE', 'virtual'),
    ...drop('TABLE', 'table'),
  ]
}
