// A purge by an admin: the text leaves every table, index and free page of this store.
import type { Database } from '@/hooks-client/store/db/database'
import { meta } from '@/hooks-client/store/db/meta'
import { rebuildIndexes } from '@/hooks-client/store/indexes/indexes'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { learningsWithFingerprints, storedById } from '@/hooks-client/store/learnings/rows'
import { deleteRow } from '@/hooks-client/store/learnings/write'
import { forgetInSkills } from '@/hooks-client/store/skills/records'
import type { Store } from '@/hooks-client/store/store'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { fingerprintsOf } from '@/lib/domain/learning/learning'
import type { RowOf } from '@/lib/protocol/rows'
import { removeTraces } from './traces'

/**
 * Removes the learning and its local copies, except copies that the server keeps as learnings of
 * their own.
 */
export function receivePurged({ db }: Store, { id, fingerprints }: RowOf<'purged'>): void {
  const held = storedById(db, id)
  const all = [...fingerprints, ...(held ? fingerprintsOf(held.learning) : [])]
  const unshared = learningsWithFingerprints(db, all).filter(
    (copy) => !storedById(db, copy.id)?.shared,
  )
  const replaced = db.all<{ id: string }>(
    `SELECT copy_id AS id FROM copies WHERE learning_id = ?1
     UNION SELECT learning_id FROM outbox WHERE state = 'done' AND result ->> 'learningId' = ?1`,
    id,
  )
  for (const each of [{ id }, ...unshared, ...replaced]) erase(db, each.id)
  // The id is kept too, since the fingerprints may be unknown here.
  for (const key of [id, ...all]) db.run('INSERT OR IGNORE INTO purged VALUES (?, ?)', key, id)
  updateSyncState(db, { scrub: 'file' })
}

function erase(db: Database, id: string): void {
  const stored = storedById(db, id)
  if (stored) {
    const versions = [stored.learning, ...historyOf(db, id).revisions]
    removeTraces(
      db,
      versions.map(({ content }) => content),
    )
    deleteRow(db, stored)
  }
  forgetInSkills(db, id)
  if (meta.tidyingBatch.get(db)?.items.some(({ learningId }) => learningId === id))
    meta.tidyingBatch.set(db, null)
  for (const table of ['outbox', 'sync_notices', 'unconfirmed', 'copies', 'replay_requests']) {
    db.run(`DELETE FROM ${table} WHERE learning_id = ?`, id)
  }
  // A teammate's entry can come into any checkout's knowledge base through git.
  db.run('INSERT OR REPLACE INTO knowledge_entries SELECT ?, root, 1 FROM checkouts', id)
}

/** Overwrites what deleting leaves behind. If a reader holds the log, the next sync tries again. */
export function scrubIfDue({ db }: Store): void {
  const { scrub } = readSyncState(db)
  if (scrub === null) return
  if (scrub === 'file') {
    rebuildIndexes(db)
    db.exec('VACUUM')
    updateSyncState(db, { scrub: 'log' })
  }
  const [log] = db.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')
  if (log?.busy === 0) updateSyncState(db, { scrub: null })
}
