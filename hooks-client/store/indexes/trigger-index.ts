import type { Database } from '@/hooks-client/store/db/database'
import type { Triggers } from '@/lib/domain/content/content'
import { ALWAYS, needsOf, type KeyField } from '@/lib/domain/triggers/keys'

/** Raise it when the keys change, so that the store builds the index anew. */
export const TRIGGER_INDEX_VERSION = 3

/** A pattern is filed under its rarest key; `second`, from another of its words, sifts further. */
export const TRIGGER_SCHEMA = `
CREATE TABLE IF NOT EXISTS trigger_sets (row INTEGER PRIMARY KEY, triggers TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS trigger_keys (
  field TEXT NOT NULL,
  key INTEGER NOT NULL,
  scope TEXT NOT NULL,
  second INTEGER NOT NULL,
  row INTEGER NOT NULL,
  PRIMARY KEY (field, key, scope, second, row)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS trigger_keys_by_row ON trigger_keys (row);`
/** Beyond this a key is simply common, and counting on would slow indexing down. */
const COUNTED_AT_MOST = 64

export function indexTriggers(db: Database, row: number, scope: string, triggers: Triggers): void {
  const needs = needsOf(triggers)
  db.write(() => {
    dropTriggers(db, row)
    if (needs.length === 0) return
    db.run('INSERT INTO trigger_sets VALUES (?, ?)', row, JSON.stringify(triggers))
    for (const { field, words } of needs) {
      const [key = ALWAYS, second = ALWAYS] = rarestKeys(db, field, words)
      db.run(
        'INSERT OR IGNORE INTO trigger_keys VALUES (?, ?, ?, ?, ?)',
        field,
        key,
        scope,
        second,
        row,
      )
    }
  })
}

export function dropTriggers(db: Database, row: number): void {
  const { changes } = db.run('DELETE FROM trigger_sets WHERE row = ?', row)
  if (changes > 0) db.run('DELETE FROM trigger_keys WHERE row = ?', row)
}

/** Throws if the index is damaged at its root, which would fail every tool call's hook. */
export function readTriggerIndex(db: Database): void {
  db.get('SELECT (SELECT min(field) FROM trigger_keys), (SELECT min(row) FROM trigger_sets)')
}

/** Each word's rarest key, the rarest first. Of equals the later wins: `git` is in many commands. */
function rarestKeys(db: Database, field: KeyField, words: number[][]): number[] {
  const result = db.get<{ counts: string }>(
    `SELECT json_group_object(CAST(wanted.value AS TEXT), (SELECT count(*) FROM (
       SELECT 1 FROM trigger_keys WHERE field = ? AND key = wanted.value LIMIT ${COUNTED_AT_MOST}
     ))) AS counts FROM json_each(?) AS wanted`,
    field,
    JSON.stringify(words.flat()),
  )
  const counts = JSON.parse(result?.counts ?? '{}') as Record<number, number>
  // A key of two or three characters is small as a number, and turns up in texts by chance.
  const cost = (key: number) => (counts[key] ?? 0) + (key < 2 ** 12 ? 16 : key < 2 ** 18 ? 4 : 0)
  const rarestFirst = (keys: number[]) => keys.toReversed().sort((a, b) => cost(a) - cost(b))
  return rarestFirst(words.map((keys) => rarestFirst(keys)[0]!))
}
