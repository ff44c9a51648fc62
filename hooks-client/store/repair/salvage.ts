// Saves what can be read from a damaged store.
import { existsSync, renameSync } from 'node:fs'
import { Database, type SqlValue } from '@/hooks-client/store/db/database'
import { parseLearning } from '@/hooks-client/store/db/json'
import { meta } from '@/hooks-client/store/db/meta'
import { openStore, storeFile, type Store } from '@/hooks-client/store/store'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import type { Learning } from '@/lib/domain/learning/learning'
import { onceReleased } from '@/lib/formats/sqlite-files'

/** After so many unreadable places in a table, the rest is taken to be lost. */
const GAPS_TRIED = 2000

type Row = Record<string, SqlValue>

const PAGE = 1000

export async function replaceStore(backupPath: string): Promise<Store> {
  for (const suffix of ['', '-wal', '-shm']) {
    const file = storeFile() + suffix
    await onceReleased(() => existsSync(file) && renameSync(file, backupPath + suffix))
  }
  const store = openStore()
  const { db } = store
  const derived = meta.indexTables.get(db)?.split(' ') ?? []
  const tables = db
    .all<{ name: string }>(
      `SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
    )
    .filter(({ name }) => !derived.includes(name))
  const damaged = new Database(backupPath)
  db.write(() => {
    for (const { name } of tables) {
      for (const row of readableRows(damaged, name)) {
        const columns = Object.keys(row)
        const sql = `INSERT OR IGNORE INTO "${name}" ("${columns.join('", "')}") VALUES (${columns.map(() => '?').join()})`
        db.run(sql, ...Object.values(row))
      }
    }
    fetchEverythingAgain(store)
  })
  damaged.close()
  return store
}

/** The whole table if it can be read, else row by row around the damage. */
function readableRows(db: Database, table: string): Row[] {
  const read = (clause: string, columns = '*', ...values: SqlValue[]): Row[] | null => {
    try {
      return db.all<Row>(`SELECT ${columns} FROM "${table}" ${clause}`, ...values)
    } catch {
      return null
    }
  }
  const whole = read('')
  if (whole || !read('LIMIT 0', 'rowid')) return whole ?? []
  const rows: Row[] = []
  for (let last = 0, gaps = 0; gaps < GAPS_TRIED; last++) {
    const next = read('WHERE rowid > ? ORDER BY rowid LIMIT 1', 'rowid AS position, *', last)
    if (!next) gaps++
    else if (!next[0]) break
    else {
      const { position, ...row } = next[0]
      rows.push(row)
      last = Math.max(last, Number(position) - 1)
    }
  }
  return rows
}

/** What the team has then comes back with the next sync, counts included. */
export function fetchEverythingAgain({ db }: Store): void {
  updateSyncState(db, { cursor: null })
}

/** The slugs of learnings whose stored text cannot be read. */
export function damagedLearnings(db: Database): string[] {
  const damaged: string[] = []
  for (let last = 0, more = true; more;) {
    const page = db.all<{ row: number; slug: string; data: string }>(
      'SELECT row, slug, data FROM learnings WHERE row > ? ORDER BY row LIMIT ?',
      last,
      PAGE,
    )
    damaged.push(...page.filter(({ data }) => !parseLearning(data)).map(({ slug }) => slug))
    last = page.at(-1)?.row ?? last
    more = page.length === PAGE
  }
  return damaged
}

/** "ok", or SQLite's first complaint. Checking the full-text indexes needs the lock. */
export function quickCheck(db: Database): string | undefined {
  return db.write(() => db.get<{ quick_check: string }>('PRAGMA quick_check(1)')?.quick_check)
}

export function mendRow(db: Database, learning: Learning): void {
  db.run('UPDATE learnings SET data = ? WHERE id = ?', JSON.stringify(learning), learning.id)
}

/** Removes a learning's row, and returns all its columns. */
export function takeRow(db: Database, slug: string): Row[] {
  const rows = db.all<Row>('SELECT * FROM learnings WHERE slug = ?', slug)
  db.run('DELETE FROM learnings WHERE slug = ?', slug)
  return rows
}
