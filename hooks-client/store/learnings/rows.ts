// Reading stored learnings.
import type { Database, SqlValue } from '@/hooks-client/store/db/database'
import { inList, parseLearning } from '@/hooks-client/store/db/json'
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'

/** A learning, with what this machine alone knows about it. */
export interface Stored {
  row: number
  learning: Learning
  /** The project in which it was made; it decides whether a global learning syncs. */
  madeIn: string | null
  muted: boolean
  /** The server has it or is about to, so its changes are sent too. */
  shared: boolean
}

/** Readable learnings, and the slugs of damaged ones. */
export interface Checked {
  stored: Stored[]
  damaged: string[]
}

interface Row {
  row: number
  slug: string
  made_in: string | null
  muted: number
  shared: number
  data: string
}

/** The learnings that a clause selects. A damaged one is left out and named, and the rest work on. */
export function selectChecked(db: Database, clause: string, ...values: SqlValue[]): Checked {
  const stored: Stored[] = []
  const damaged: string[] = []
  const sql = `SELECT row, slug, made_in, muted, shared, data FROM learnings ${clause}`
  for (const { row, slug, made_in: madeIn, muted, shared, data } of db.all<Row>(sql, ...values)) {
    const learning = parseLearning(data)
    if (learning) stored.push({ row, learning, madeIn, muted: muted === 1, shared: shared === 1 })
    else damaged.push(slug)
  }
  return { stored, damaged }
}

export function selectStored(db: Database, clause: string, ...values: SqlValue[]): Stored[] {
  return selectChecked(db, clause, ...values).stored
}

export function selectLearnings(db: Database, clause: string, ...values: SqlValue[]): Learning[] {
  return selectStored(db, clause, ...values).map(({ learning }) => learning)
}

export function storedById(db: Database, id: string): Stored | null {
  return selectStored(db, 'WHERE id = ?', id)[0] ?? null
}

export function learningsAt(db: Database, rows: number[]): Learning[] {
  return rows.length ? selectLearnings(db, `WHERE ${inList('row')}`, JSON.stringify(rows)) : []
}

/** Of every project and status. */
export function learningsWithFingerprints(db: Database, fingerprints: string[]): Learning[] {
  return selectLearnings(
    db,
    `WHERE id IN (SELECT learning_id FROM fingerprints WHERE ${inList('fingerprint')})`,
    JSON.stringify(fingerprints),
  )
}

export function storedBySlug(db: Database, slug: string): Stored | null {
  return selectStored(db, 'WHERE slug = ?', slug)[0] ?? null
}

/** A project's own before a global one, and then the latest first. */
export function learningsWithKey(db: Database, scopes: string[], key: string | null): Learning[] {
  const clause = `INDEXED BY learnings_key WHERE key = ? AND ${inList('scope')} ORDER BY scope = '', row DESC`
  return selectLearnings(db, clause, key, JSON.stringify(scopes))
}

export function dueForUpkeep(db: Database, now: string, limit: number): Learning[] {
  return selectLearnings(db, 'WHERE next_upkeep <= ? ORDER BY next_upkeep LIMIT ?', now, limit)
}

/** The other learnings that have one of its fingerprints, or one of these ids. */
export function storedCopies(db: Database, learning: Learning, ids: string[]): Stored[] {
  return selectStored(
    db,
    `WHERE id IN (SELECT learning_id FROM fingerprints WHERE ${inList('fingerprint')}
       UNION SELECT value FROM json_each(?)) AND id <> ?`,
    JSON.stringify(fingerprintsOf(learning)),
    JSON.stringify(ids),
    learning.id,
  )
}
