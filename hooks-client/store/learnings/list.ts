// Lists and counts of learnings, by a filter.
import type { Database, SqlValue } from '@/hooks-client/store/db/database'
import { field, inList } from '@/hooks-client/store/db/json'
import type { Store } from '@/hooks-client/store/store'
import type { Category } from '@/lib/domain/content/content'
import { VERDICTS, type Audience, type Learning, type Status } from '@/lib/domain/learning/learning'
import { searchQuery } from '@/lib/domain/search/query'
import { appliesAt, locationOf } from '@/lib/domain/triggers/applies-to'
import { learningsAt, selectLearnings } from './rows'

const PAGE = 1000

const SUBSETS = {
  undecided: `(status = 'pending' OR (status = 'approved' AND ${field('awaitsApproval')}))`,
  conflicting: `${field('conflictsWith')} <> '[]'`,
  // Release 0.1.0 noted the format, but not the file.
  fromRuleFile: `(${field('ruleFile')} IS NOT NULL OR ${field('origin.source')} = 'import:agent-rules')`,
  withPaths: `${field('content.triggers.pathPatterns')} <> '[]'`,
  delivered: ['shown', 'followed', 'repeated']
    .map((count) => field(`tally.effect.${count}`))
    .join(' + '),
  untranslated: `(${field('content.text.de')} IS NULL OR ${field('content.text.en')} IS NULL
    OR ${field('content.outdated')} IS NOT NULL)`,
}

export interface Filter {
  /** Every project if missing. */
  scopes?: string[]
  /** The active ones if missing. */
  statuses?: readonly Status[]
  category?: Category
  topic?: string
  minPoints?: number
  ids?: string[]
  slug?: string
  tag?: string
  shared?: boolean
  audience?: Audience
  supersededBy?: string
  /** A file or folder, from the repository's root, in which they apply. */
  path?: string
  only?: keyof typeof SUBSETS
  limit?: number
}

const ORDERS = {
  confidence: 'points DESC, row DESC',
  newest: 'created_at DESC, row DESC',
  oldest: 'created_at, row',
  firstStored: 'row',
  lastStored: 'row DESC',
}

function conditionsOf(db: Database, filter: Filter): { where: string; values: SqlValue[] } {
  const conditions: [sql: string, value: SqlValue | undefined][] = [
    [inList('status'), JSON.stringify(filter.statuses ?? VERDICTS)],
    [inList('scope'), filter.scopes && JSON.stringify(filter.scopes)],
    ['category = ?', filter.category],
    ['topic = ? COLLATE NOCASE', filter.topic],
    ['points >= ?', filter.minPoints],
    [inList('id'), filter.ids && JSON.stringify(filter.ids)],
    [`NOT ${inList('id')}`, filter.path === undefined ? undefined : idsOutside(db, filter.path)],
    ['slug = ?', filter.slug],
    [`? IN (SELECT value FROM json_each(${field('content.tags')}))`, filter.tag],
    ['shared = ?', filter.shared === undefined ? undefined : Number(filter.shared)],
    [`${field('audience')} = ?`, filter.audience],
    [`${field('end.supersededBy')} = ?`, filter.supersededBy],
  ]
  const given = conditions.filter(([, value]) => value !== undefined)
  return {
    where: [...given.map(([sql]) => sql), filter.only ? SUBSETS[filter.only] : 'true'].join(
      ' AND ',
    ),
    values: given.map(([, value]) => value ?? null),
  }
}

/** As JSON, the learnings whose `appliesTo` leaves the path out. */
function idsOutside(db: Database, path: string): string {
  const outside = selectLearnings(db, `WHERE ${field('content.appliesTo')} IS NOT NULL`).filter(
    ({ content }) => !appliesAt(content.appliesTo, locationOf([path])),
  )
  return JSON.stringify(outside.map(({ id }) => id))
}

export function listLearnings(
  { db }: Store,
  filter: Filter,
  order: keyof typeof ORDERS = 'confidence',
): Learning[] {
  const { where, values } = conditionsOf(db, filter)
  return selectLearnings(
    db,
    `WHERE ${where} ORDER BY ${ORDERS[order]} LIMIT ?`,
    ...values,
    filter.limit ?? -1,
  )
}

/** Oldest first, and never all in memory at once. */
export function* eachLearning({ db }: Store, filter: Filter): Generator<Learning> {
  const { where, values } = conditionsOf(db, filter)
  const rows = db
    .all<{ row: number }>(
      `SELECT row FROM learnings WHERE ${where} ORDER BY row LIMIT ?`,
      ...values,
      filter.limit ?? -1,
    )
    .map(({ row }) => row)
  for (let start = 0; start < rows.length; start += PAGE)
    yield* learningsAt(db, rows.slice(start, start + PAGE))
}

/** Full text in both languages, best first. */
export function searchLearnings({ db }: Store, words: string, filter: Filter): Learning[] {
  const query = searchQuery(words)
  if (!query) return []
  const { where, values } = conditionsOf(db, filter)
  return selectLearnings(
    db,
    `JOIN (SELECT rowid AS hit, rank FROM search_index WHERE search_index MATCH ?) ON hit = row
     WHERE ${where} ORDER BY rank, points DESC LIMIT ?`,
    query,
    ...values,
    filter.limit ?? -1,
  )
}

export function countLearnings({ db }: Store, filter: Filter): number {
  const { where, values } = conditionsOf(db, filter)
  return db.get<{ count: number }>(
    `SELECT count(*) AS count FROM learnings WHERE ${where}`,
    ...values,
  )!.count
}

/** The most frequent first. */
export function countBy(
  { db }: Store,
  column: 'category' | 'topic',
  filter: Filter,
): Record<string, number> {
  const { where, values } = conditionsOf(db, filter)
  const rows = db.all<{ name: string; count: number }>(
    `SELECT min(${column}) AS name, count(*) AS count FROM learnings WHERE ${where} AND ${column} IS NOT NULL
     GROUP BY ${column} COLLATE NOCASE ORDER BY count DESC, name`,
    ...values,
  )
  return Object.fromEntries(rows.map(({ name, count }) => [name, count]))
}

/** Latest first, and each once. */
export function valuesOf({ db }: Store, column: 'slug' | 'scope', most = -1): string[] {
  const sql = `SELECT DISTINCT ${column} AS value FROM learnings ORDER BY row DESC LIMIT ?`
  return db.all<{ value: string }>(sql, most).map(({ value }) => value)
}
