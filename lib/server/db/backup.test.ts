import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testContext } from '@/lib/server/testing/context'
import { columnOf, scratchFolder, scratchLocation } from '@/lib/server/testing/scratch'
import { testDevice, testPerson } from '@/lib/server/testing/team'
import { writeBackup } from './backup'
import { connect } from './connection'
import { inTransaction } from './context'
import { copyDatabase } from './copy'
import { openDatabase } from './database'
import { locationOfFile } from './location'
import { restoreBackup } from './restore'

const NAMES = 'SELECT name FROM Person ORDER BY name'
const namesIn = (file: string | null) => columnOf(locationOfFile(file ?? '', ''), NAMES)

async function backedUpTeam() {
  const ctx = await testContext({ location: scratchLocation() })
  await testDevice(ctx, await testPerson(ctx, 'admin', 'early'))
  const backup = await writeBackup(ctx.location, scratchFolder())
  await testPerson(ctx, 'member', 'late')
  return { ctx, backup }
}

test('a backup taken during a write holds what was committed', async () => {
  const { ctx } = await backedUpTeam()
  const { location } = ctx
  const folder = scratchFolder()
  const backup = await inTransaction(ctx, async (ctx) => {
    await testPerson(ctx, 'member', 'uncommitted')
    return writeBackup(location, join(folder, 'team.db'))
  })
  expect(readdirSync(folder)).toEqual(['team.db'])
  expect(await namesIn(backup)).toEqual(['early', 'late'])
  await expect(writeBackup(location, backup)).rejects.toThrow('already exists')
})

test('a running server sees a restore, and the replaced data is kept', async () => {
  const { ctx, backup } = await backedUpTeam()
  const previous = await restoreBackup(ctx.location, backup)
  expect(await ctx.db.person.findMany({ include: { devices: true } })).toMatchObject([
    { name: 'early', devices: [{ name: 'laptop' }] },
  ])
  await testPerson(ctx, 'member', 'next')
  expect(await namesIn(ctx.location.file)).toEqual(['early', 'next'])
  expect(await namesIn(previous)).toEqual(['early', 'late'])
})

test('a restore works on a new machine and over a damaged file', async () => {
  const { backup } = await backedUpTeam()
  const fresh = scratchLocation()
  expect(await restoreBackup(fresh, backup)).toBeNull()
  expect(await namesIn(fresh.file)).toEqual(['early'])

  const damaged = scratchLocation()
  writeFileSync(damaged.file!, 'not a database, but worth keeping')
  await expect(openDatabase(damaged)).rejects.toThrow('lehrgeld admin restore')
  const previous = await restoreBackup(damaged, backup)
  expect(readFileSync(previous!, 'utf8')).toContain('worth keeping')
  expect(await namesIn(damaged.file)).toEqual(['early'])
})

test('what is not a complete backup of this version is refused, and nothing changes', async () => {
  const { ctx, backup } = await backedUpTeam()
  const bytes = readFileSync(backup)
  const file = join(scratchFolder(), 'candidate.db')
  await expect(restoreBackup(ctx.location, file)).rejects.toThrow('is not a file')
  for (const content of ['', '{"learnings":[]}', bytes.subarray(0, bytes.length / 2)]) {
    writeFileSync(file, content)
    await expect(restoreBackup(ctx.location, file)).rejects.toThrow('not a complete backup')
  }
  await columnOf(locationOfFile(backup, ''), "INSERT INTO _migration VALUES ('9999_later', '')")
  await expect(restoreBackup(ctx.location, backup)).rejects.toThrow('newer or different version')
  expect(await namesIn(ctx.location.file)).toEqual(['early', 'late'])
})

test('a copy keeps every type of value, long tables, counters and the search index', async () => {
  const [from, to] = [scratchLocation(), scratchLocation()]
  await connect(from).executeMultiple(`
    CREATE TABLE item (id INTEGER PRIMARY KEY AUTOINCREMENT, value);
    CREATE VIRTUAL TABLE search USING fts5(value, content='');
    CREATE TRIGGER indexed AFTER INSERT ON item BEGIN INSERT INTO search (rowid, value) VALUES (new.id, new.value); END;
    INSERT INTO item (value) VALUES (NULL), (1.0), (0.1), (9007199254740993), (x'00ff'), ('it''s ü'), ('a' || char(0) || 'b');
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
      INSERT INTO item (value) SELECT 'word' || i || ' ' || iif(i % 200 = 0, hex(zeroblob(200000)), '') FROM n;
    DELETE FROM item WHERE id = 1207;`)
  await copyDatabase(from, to)

  const everything = 'SELECT id || typeof(value) || hex(value) FROM item ORDER BY id'
  expect(await columnOf(to, everything)).toEqual(await columnOf(from, everything))
  await columnOf(to, "INSERT INTO item (value) VALUES ('word7')")
  expect(await columnOf(to, "SELECT rowid FROM search('word7')")).toEqual([14, 1208])
})
