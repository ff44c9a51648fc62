// Puts a learning into its row and its indexes. Callers hold a transaction.
import type { Database, SqlValue } from '@/hooks-client/store/db/database'
import { updateIndexes } from '@/hooks-client/store/indexes/indexes'
import { isSessionStartText } from '@/lib/domain/content/content'
import { slugChoices } from '@/lib/domain/content/slug'
import {
  fingerprintsOf,
  reachesAgents,
  statusOf,
  type Learning,
} from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { nextUpkeep } from '@/lib/domain/learning/upkeep'
import type { Stored } from './rows'

const COLUMNS =
  'slug, scope, status, category, topic, key, error_signature, start_priority, points, next_upkeep, data'
const PLACES = '?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?'

function columnsOf(learning: Learning): SqlValue[] {
  const { content } = learning
  return [
    learning.slug,
    scopeOf(learning),
    statusOf(learning),
    content.category,
    content.topic,
    content.key,
    content.errorSignature,
    reachesAgents(learning) && isSessionStartText(content) ? content.priority : null,
    learning.tally.points,
    nextUpkeep(learning),
    JSON.stringify(learning),
  ]
}

export function isSlugTaken(db: Database, slug: string, exceptId: string): boolean {
  return db.get('SELECT 1 FROM learnings WHERE slug = ? AND id <> ?', slug, exceptId) !== undefined
}

function withFreeSlug(db: Database, learning: Learning): Learning {
  const { id, slug } = learning
  const free = slugChoices(slug, id).find((choice) => !isSlugTaken(db, choice, id)) ?? id
  return free === slug ? learning : { ...learning, slug: free }
}

export function insertRow(
  db: Database,
  given: Learning,
  local: Pick<Stored, 'madeIn' | 'shared'>,
): Stored {
  const learning = withFreeSlug(db, given)
  const { rowId: row } = db.run(
    `INSERT INTO learnings (id, created_at, made_in, shared, ${COLUMNS}) VALUES (?, ?, ?, ?, ${PLACES})`,
    learning.id,
    learning.createdAt,
    local.madeIn,
    Number(local.shared),
    ...columnsOf(learning),
  )
  const stored = { row, learning, muted: false, ...local }
  addFingerprints(db, learning)
  updateIndexes(db, row, null, stored)
  return stored
}

export function updateRow(db: Database, before: Stored, given: Learning): Stored {
  const old = before.learning
  const learning = given.slug === old.slug ? given : withFreeSlug(db, given)
  const after = { ...before, learning }
  db.run(
    `UPDATE learnings SET (${COLUMNS}) = (${PLACES}) WHERE row = ?`,
    ...columnsOf(learning),
    before.row,
  )
  if (fingerprintsOf(learning).join() !== fingerprintsOf(old).join()) addFingerprints(db, learning)
  updateIndexes(db, before.row, before, after)
  if (learning.revisionId !== old.revisionId || statusOf(learning) !== statusOf(old)) {
    outdateKnowledgeEntries(db, learning.id)
  }
  return after
}

/** For a row that release 0.1.0 marked as due, by its own rules. */
export function rescheduleUpkeep(db: Database, learning: Learning): void {
  db.run('UPDATE learnings SET next_upkeep = ? WHERE id = ?', nextUpkeep(learning), learning.id)
}

/** For a purge, and for a copy that the server replaced. Nothing else deletes a learning. */
export function deleteRow(db: Database, stored: Stored): void {
  const { id } = stored.learning
  updateIndexes(db, stored.row, stored, null)
  db.run('DELETE FROM learnings WHERE row = ?', stored.row)
  for (const table of ['fingerprints', 'revisions', 'steps']) {
    db.run(`DELETE FROM ${table} WHERE learning_id = ?`, id)
  }
  outdateKnowledgeEntries(db, id)
}

export function setMuted(db: Database, before: Stored, muted: boolean): void {
  db.run('UPDATE learnings SET muted = ? WHERE row = ?', Number(muted), before.row)
  updateIndexes(db, before.row, before, { ...before, muted })
}

function addFingerprints(db: Database, learning: Learning): void {
  for (const fingerprint of fingerprintsOf(learning)) {
    db.run(
      'INSERT OR IGNORE INTO fingerprints (fingerprint, learning_id) VALUES (?, ?)',
      fingerprint,
      learning.id,
    )
  }
}

function outdateKnowledgeEntries(db: Database, learningId: string): void {
  db.run('UPDATE knowledge_entries SET stale = 1 WHERE learning_id = ?', learningId)
}

/** An unreadable row has nothing by which its index entries could be found, so they stay. */
export function deleteDamagedRow(db: Database, id: string): void {
  db.run('DELETE FROM learnings WHERE id = ?', id)
}
