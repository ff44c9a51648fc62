import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { columnOf, scratchLocation } from '../testing/scratch'
import { connect } from './connection'
import { locationFromEnvironment } from './location'

async function lockedDatabase() {
  const location = scratchLocation()
  const other = connect(location)
  await other.execute('CREATE TABLE note (text TEXT)')
  return { location, lock: await other.transaction() }
}

test('writes that follow a busy database are really committed', async () => {
  const { location, lock } = await lockedDatabase()
  const client = connect(location, { patienceMs: 0 })
  const refused = { kind: 'unavailable' }
  await expect(client.execute("INSERT INTO note VALUES ('refused')")).rejects.toMatchObject(refused)
  await expect(client.transaction()).rejects.toMatchObject(refused)
  await lock.commit()

  await client.execute("INSERT INTO note VALUES ('alone')")
  const transaction = await client.transaction()
  await transaction.execute("INSERT INTO note VALUES ('in a transaction')")
  await transaction.commit()
  expect(await columnOf(location, 'SELECT text FROM note')).toEqual(['alone', 'in a transaction'])
})

test('waiting for the lock leaves the event loop free, and the pragmas in force', async () => {
  const { location, lock } = await lockedDatabase()
  const client = connect(location)
  await Promise.all([
    client.execute("INSERT INTO note VALUES ('waited')"),
    sleep(50).then(() => lock.commit()),
  ])
  expect(await columnOf(location, 'SELECT text FROM note')).toEqual(['waited'])
  expect((await client.execute('PRAGMA secure_delete')).rows[0]?.[0]).toBe(1)
})

test('a full disk fails the write, and later ones are committed', async () => {
  const location = scratchLocation()
  const client = connect(location, { pragmas: 'PRAGMA max_page_count=10;' })
  await client.execute('CREATE TABLE note (text TEXT)')
  const tooMuch = 'INSERT INTO note VALUES (zeroblob(1000000)) RETURNING 1'
  await expect(client.execute(tooMuch)).rejects.toMatchObject({ code: 'SQLITE_FULL' })
  await client.execute("INSERT INTO note VALUES ('fits')")
  expect(await columnOf(location, 'SELECT text FROM note')).toEqual(['fits'])
})

test('a long transaction lets other work run', async () => {
  const transaction = await connect(scratchLocation()).transaction()
  let otherWorkRan = false
  setImmediate(() => (otherWorkRan = true))
  for (let n = 0; n < 100_000 && !otherWorkRan; n++) await transaction.execute('SELECT 1')
  expect(otherWorkRan).toBe(true)
})

test.skipIf(process.platform === 'win32')('only its owner can read the file', async () => {
  const { location } = await lockedDatabase()
  for (const end of ['', '-wal']) expect(statSync(location.file + end).mode & 0o077).toBe(0)
})

test('DATABASE_URL names a file or a libSQL server, and nothing else', () => {
  const locate = (DATABASE_URL: string) => locationFromEnvironment({ DATABASE_URL })
  expect(locate('file:data/team.db').file).toBe(resolve('data/team.db'))
  expect(locate('libsql://db.example.com').file).toBeNull()
  expect(locate('').file).toMatch(/\.lehrgeld.server.lehrgeld\.db$/)
  expect(() => locate('postgres://db.example.com/app')).toThrow('does not name a libSQL database')
})

test('a statement can be used again after it failed, and after its table changed', async () => {
  const client = connect(scratchLocation())
  await client.execute('CREATE TABLE note (text TEXT PRIMARY KEY)')
  const insert = (text) =>
    client.execute({ sql: 'INSERT INTO note (text) VALUES (?)', args: [text] })
  await insert('one')
  await expect(insert('one')).rejects.toThrow('UNIQUE')
  await insert('two')
  await client.execute('SELECT * FROM note')
  await client.executeMultiple('ALTER TABLE note ADD COLUMN author TEXT')
  await insert('three')
  expect((await client.execute('SELECT * FROM note')).rows.at(-1)).toMatchObject({
    text: 'three',
    author: null,
  })
})
