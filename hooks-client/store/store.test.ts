import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { addLearning } from '@/hooks-client/learnings/add'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { sampleContent } from '@/lib/domain/testing/samples'
import { Database, isBusy } from './db/database'
import { meta } from './db/meta'
import { listLearnings, searchLearnings } from './learnings/list'
import { openStore, storeFile } from './store'

const writeMeta = (db, key, value) =>
  db.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, value)
const readMeta = (db, key) => db.get('SELECT value FROM meta WHERE key = ?', key)?.value ?? null

describe('the store', () => {
  it('keeps the writes of a connection that has met a lock', () => {
    const path = join(scratchFolder(), 'store.db')
    const [first, second] = [openStore({ path }).db, openStore({ path, busyTimeoutMs: 10 }).db]
    writeMeta(second, 'prepared', 'before')
    first.write(() => {
      expect(() => writeMeta(second, 'refused', 'yes')).toThrow(expect.toSatisfy(isBusy))
    })
    writeMeta(second, 'kept', 'yes')
    second.close()
    expect([readMeta(first, 'refused'), readMeta(first, 'kept')]).toEqual([null, 'yes'])
  })

  it("sees another connection's write on the very next read", () => {
    const path = join(scratchFolder(), 'store.db')
    const [writer, reader] = [openStore({ path }).db, openStore({ path }).db]
    for (const value of ['1', '2']) {
      writeMeta(writer, 'count', value)
      expect(reader.all('SELECT value FROM meta WHERE key = ?', 'count')).toEqual([{ value }])
      expect(reader.get('SELECT key FROM meta')).toBeDefined()
    }
  })

  it('writes all or nothing', () => {
    const { db } = makeLaptop().store
    expect(() =>
      db.write(() => {
        writeMeta(db, 'half', 'done')
        throw new Error('stop')
      }),
    ).toThrow('stop')
    expect(readMeta(db, 'half')).toBeNull()
  })

  it('refuses the store of a newer version', () => {
    const path = join(scratchFolder(), 'store.db')
    new Database(path).exec('PRAGMA user_version = 999')
    expect(() => openStore({ path })).toThrow(/newer Lehrgeld/)
  })

  it('rebuilds the indexes of another version, and loses no learning or history', () => {
    const laptop = makeLaptop()
    const { learning } = addLearning(laptop, { content: sampleContent() }, 'cli')
    laptop.store.db.run('DELETE FROM search_index')
    meta.indexVersion.set(laptop.store.db, 'older')
    const store = openStore({ path: storeFile() })
    expect(searchLearnings(store, 'Lockdatei', {})).toEqual([learning])
    expect(store.db.all('SELECT id FROM revisions')).toEqual([{ id: learning.revisionId }])
  })

  it('finds a learning by its slug', () => {
    const laptop = makeLaptop()
    const { learning } = addLearning(
      laptop,
      { content: sampleContent(), slug: 'zebra-quirk' },
      'cli',
    )
    expect(searchLearnings(laptop.store, 'zebra-quirk', {})).toEqual([learning])
  })

  it('reads on past a damaged learning', () => {
    const laptop = makeLaptop()
    const add = (project) =>
      addLearning(laptop, { content: sampleContent(), project }, 'cli').learning.id
    const [damaged, whole] = [add('example.com/a/a'), add('example.com/b/b')]
    laptop.store.db.run(`UPDATE learnings SET data = '{"id":' WHERE id = ?`, damaged)
    expect(listLearnings(laptop.store, {}).map(({ id }) => id)).toEqual([whole])
  })
})
