import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connect } from '../db/connection'
import { type DatabaseLocation, locationFromEnvironment, locationInFolder } from '../db/location'
import { dropStatements, schemaObjects } from '../db/tables'

/** With a space and an umlaut, which a file URL must survive. */
export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'Team-Daten ü '))

/** Always a file, also when TEST_DATABASE_URL is set. */
export const scratchLocation = () => locationInFolder(scratchFolder())

/**
 * An empty database: a temporary file, or the libSQL server at TEST_DATABASE_URL, which is wiped and
 * so serves one test at a time.
 */
export async function emptyLocation(): Promise<DatabaseLocation> {
  const location = locationFromEnvironment({
    LEHRGELD_DATA: scratchFolder(),
    DATABASE_URL: process.env.TEST_DATABASE_URL,
    DATABASE_AUTH_TOKEN: process.env.TEST_DATABASE_AUTH_TOKEN,
  })
  if (process.env.TEST_DATABASE_URL) {
    const client = connect(location)
    const drops = dropStatements(await schemaObjects(client)).join(';')
    await client.executeMultiple(`PRAGMA foreign_keys=OFF; BEGIN; ${drops}; COMMIT`)
    client.close()
  }
  return location
}

/** The first column of a query, read through a connection of its own. */
export async function columnOf(location: DatabaseLocation, sql: string): Promise<unknown[]> {
  const client = connect(location)
  const { rows } = await client.execute(sql).finally(() => client.close())
  return rows.map((row) => row[0])
}
