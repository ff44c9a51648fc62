// Learnings that the server may no longer have, after it was restored or after a different login.
import type { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import { addDays } from '@/lib/domain/time'
import { ACKNOWLEDGED_DAYS } from '@/lib/protocol/sync-terms'
import { rewindFeed } from './links'
import { readSyncState, updateSyncState } from './state'

/** Whoever offers a learning back becomes its author, so the laptop that made it goes first. */
const AUTHORS_HEAD_START_DAYS = 1

/** Sends everything again, which receipts make harmless, and reads the feed from its start. */
export function startOver({ db }: Store, serverNow: string): void {
  db.write(() => {
    const acknowledged = `state IN ('done', 'proposed', 'conflict')`
    // Older ones may have outlived their receipts.
    db.run(
      `DELETE FROM outbox WHERE ${acknowledged} AND at < ?`,
      addDays(serverNow, -ACKNOWLEDGED_DAYS),
    )
    db.run(`UPDATE outbox SET state = 'unsent' WHERE ${acknowledged}`)
    db.run(
      `INSERT OR IGNORE INTO unconfirmed
       SELECT id, iif(data ->> '$.origin.authorId' = ?, ?, ?)
       FROM learnings WHERE shared = 1 AND json_valid(data)`,
      readSyncState(db).account?.personId ?? null,
      serverNow,
      addDays(serverNow, AUTHORS_HEAD_START_DAYS),
    )
    rewindFeed(db)
    updateSyncState(db, { cursor: null })
  })
}

/** Every learning becomes this laptop's own again, and goes up whole once its project is linked. */
export function forgetAccount(db: Database): void {
  // Unsent changes are needed only if the next server turns out to have their learning.
  db.run(
    `DELETE FROM outbox WHERE state NOT IN ('unsent', 'waiting') OR operation ->> 'kind' <> 'change'`,
  )
  db.run(`UPDATE outbox SET state = 'waiting', result = NULL, bundle_key = NULL`)
  db.run(
    `UPDATE learnings SET shared = 0, data = json_set(data, '$.audience', 'author')
     WHERE shared = 1 AND json_valid(data)`,
  )
  for (const table of ['links', 'unconfirmed', 'copies']) db.run(`DELETE FROM ${table}`)
  updateSyncState(db, { cursor: null })
}

export function markUnconfirmed(db: Database, learningId: string): void {
  db.run('INSERT OR IGNORE INTO unconfirmed VALUES (?, NULL)', learningId)
}

/** Says whether the learning was in doubt. */
export function confirmLearning(db: Database, learningId: string): boolean {
  return db.run('DELETE FROM unconfirmed WHERE learning_id = ?', learningId).changes > 0
}

/** The server knows our learning `copyId` under another id. */
export function addCopy(db: Database, learningId: string, copyId: string): void {
  db.run('INSERT OR IGNORE INTO copies VALUES (?, ?)', learningId, copyId)
}

export function takeCopyIds(db: Database, learningId: string): string[] {
  const copies = db.all<{ id: string }>(
    'SELECT copy_id AS id FROM copies WHERE learning_id = ?',
    learningId,
  )
  if (copies.length > 0) db.run('DELETE FROM copies WHERE learning_id = ?', learningId)
  return copies.map(({ id }) => id)
}
