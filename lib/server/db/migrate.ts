import { createHash } from 'node:crypto'
import { Refusal } from '@/lib/domain/refusal'
import type { Client } from './connection'
import { SCHEMA } from './generated/schema'

interface Migration {
  name: string
  sql: string
}

interface Schema {
  migrations: Migration[]
  /** prisma/search/*.sql: repeatable statements for what Prisma cannot declare. */
  searchSql: string
}

const checksumOf = ({ sql }: Migration) => createHash('sha256').update(sql).digest('hex')

/** The migrations that this database lacks. Refuses one that another version has shaped. */
export async function pendingMigrations(client: Client, schema: Schema = SCHEMA) {
  const ledger = await client.execute("SELECT 1 FROM sqlite_master WHERE name = '_migration'")
  if (ledger.rows.length === 0) return schema.migrations
  const { rows } = await client.execute('SELECT name, checksum FROM _migration')
  for (const { name, checksum } of rows) {
    if (schema.migrations.some((ours) => ours.name === name && checksumOf(ours) === checksum))
      continue
    throw new Refusal('invalid', {
      de: `Diese Daten stammen von einer neueren oder anderen Lehrgeld-Version (Migration ${name}). Aktualisiere Lehrgeld oder spiele mit „lehrgeld admin restore“ eine ältere Sicherung ein.`,
      en: `This data comes from a newer or different version of Lehrgeld (migration ${name}). Upgrade Lehrgeld, or bring back an older backup with "lehrgeld admin restore".`,
    })
  }
  return schema.migrations.filter(({ name }) => !rows.some((row) => row.name === name))
}

/** Applies what is pending, all or nothing. Safe when several processes start at once. */
export async function migrate(client: Client, schema: Schema = SCHEMA): Promise<void> {
  const pending = await pendingMigrations(client, schema)
  const steps = pending.map(
    (migration) =>
      // First, so that the slower of two processes fails here and changes nothing.
      `INSERT INTO _migration VALUES ('${migration.name}', '${checksumOf(migration)}');
      ${migration.sql}`,
  )
  try {
    // Prisma rebuilds a table by dropping it, which would cascade to child rows unless foreign keys
    // are off before BEGIN. A rebuild also drops the table's triggers: the search SQL restores them.
    await client.executeMultiple(`PRAGMA foreign_keys=OFF;
      BEGIN IMMEDIATE;
      CREATE TABLE IF NOT EXISTS _migration (name TEXT PRIMARY KEY, checksum TEXT NOT NULL);
      ${steps.join('\n')}
      ${schema.searchSql}
      COMMIT;`)
  } catch (error) {
    const overtaken = (await pendingMigrations(client, schema)).length < pending.length
    if (!overtaken) throw error
    await migrate(client, schema)
  } finally {
    await client.execute('PRAGMA foreign_keys=ON')
  }
}
