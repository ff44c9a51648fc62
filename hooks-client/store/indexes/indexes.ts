// The tables derived from learnings. They can be thrown away and made again at any time.
import type { Database } from '@/hooks-client/store/db/database'
import { parseLearning } from '@/hooks-client/store/db/json'
import { meta } from '@/hooks-client/store/db/meta'
import { hasTriggers } from '@/lib/domain/content/content'
import { ANALYSIS_VERSION } from '@/lib/domain/language/version'
import { isActive, reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { isRecallable } from '@/lib/domain/learning/reach'
import { scopeOf } from '@/lib/domain/learning/scope'
import { dropFromRecall, indexForRecall, RECALL_SCHEMA } from './recall-index'
import { dropFromSearch, indexForSearch, SEARCH_SCHEMA } from './search-index'
import { dropFromSimilarity, indexForSimilarity, SIMILAR_SCHEMA } from './similar-index'
import { dropTriggers, indexTriggers, TRIGGER_INDEX_VERSION, TRIGGER_SCHEMA } from './trigger-index'

const MAX_TO_REBUILD_IN_A_HOOK = 500
const PAGE = 1000
const VERSION = `${ANALYSIS_VERSION}.${TRIGGER_INDEX_VERSION}`

interface Indexed {
  learning: Learning
  muted: boolean
}

interface Index {
  schema: string
  holds(entry: Indexed): boolean
  add(db: Database, row: number, learning: Learning): void
  drop(db: Database, row: number): void
}

const INDEXES: Index[] = [
  {
    schema: SEARCH_SCHEMA,
    holds: () => true,
    add: indexForSearch,
    drop: dropFromSearch,
  },
  {
    schema: SIMILAR_SCHEMA,
    holds: ({ learning }) => isActive(learning),
    add: (db, row, { content }) => indexForSimilarity(db, row, content),
    drop: dropFromSimilarity,
  },
  {
    schema: RECALL_SCHEMA,
    holds: ({ learning, muted }) => !muted && isRecallable(learning),
    add: (db, row, learning) => indexForRecall(db, row, scopeOf(learning), learning.content),
    drop: dropFromRecall,
  },
  {
    schema: TRIGGER_SCHEMA,
    holds: ({ learning, muted }) =>
      !muted && reachesAgents(learning) && hasTriggers(learning.content),
    add: (db, row, learning) =>
      indexTriggers(db, row, scopeOf(learning), learning.content.triggers),
    drop: dropTriggers,
  },
]

/** Brings every index in line with a learning that came, changed or went. */
export function updateIndexes(
  db: Database,
  row: number,
  before: Indexed | null,
  after: Indexed | null,
): void {
  const sameText =
    before?.learning.content === after?.learning.content &&
    before?.learning.slug === after?.learning.slug &&
    before?.learning.project === after?.learning.project
  for (const index of INDEXES) {
    const held = before !== null && index.holds(before)
    const wanted = after !== null && index.holds(after)
    if (held === wanted && sameText) continue
    if (held) index.drop(db, row)
    if (wanted) index.add(db, row, after.learning)
  }
}

export function indexesAreCurrent(db: Database): boolean {
  return meta.indexVersion.get(db) === VERSION
}

export function ensureIndexes(db: Database, hurried: boolean): void {
  if (indexesAreCurrent(db)) return
  if (hurried && db.get('SELECT 1 FROM learnings LIMIT 1 OFFSET ?', MAX_TO_REBUILD_IN_A_HOOK))
    return
  db.write(() => {
    if (indexesAreCurrent(db)) return
    rebuildIndexes(db)
    meta.indexVersion.set(db, VERSION)
  })
}

/** Leaves no trace of removed text in any index, so a purge uses it too. */
export function rebuildIndexes(db: Database): void {
  db.write(() => {
    db.flush()
    const old = meta.indexTables.get(db)?.split(' ') ?? []
    for (const table of old) db.exec(`DROP TABLE IF EXISTS "${table}"`)
    const others = new Set(tableNames(db))
    for (const { schema } of INDEXES) db.exec(schema)
    meta.indexTables.set(
      db,
      tableNames(db)
        .filter((name) => !others.has(name))
        .join(' '),
    )
    for (let last = 0, more = true; more;) {
      const page = db.all<{ row: number; muted: number; data: string }>(
        'SELECT row, muted, data FROM learnings WHERE row > ? ORDER BY row LIMIT ?',
        last,
        PAGE,
      )
      for (const { row, muted, data } of page) {
        const learning = parseLearning(data)
        if (learning) updateIndexes(db, row, null, { learning, muted: muted === 1 })
        last = row
      }
      more = page.length === PAGE
    }
  })
}

/** Without the shadow tables, which go with their virtual table. */
function tableNames(db: Database): string[] {
  return db
    .all<{ name: string }>(
      `SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'`,
    )
    .map(({ name }) => name)
}
