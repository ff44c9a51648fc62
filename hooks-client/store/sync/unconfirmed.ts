// Learnings that the server may no longer have, after it was restored or after a different login.
import type { Database } from '@/hooks-client/store/db/database'
import { field } from '@/hooks-client/store/db/json'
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

/**
 * What this user made and worded here goes up whole once its project is linked. The rest came from
 * the team: it stays and keeps working, and no other server is offered it.
 */
export function forgetAccount(db: Database): void {
  // An edit that was made on this machine has no author, or the import as its author.
  db.run(
    `UPDATE learnings SET from_earlier_login = 1 WHERE shared = 1 AND (made_in IS NULL
       OR ifnull(${field('origin.authorId')}, ?1) <> ?1
       OR json_valid(data) AND EXISTS (SELECT 1 FROM revisions WHERE learning_id = learnings.id
           AND ${field('parentId')} IS NOT NULL
           AND ${field('author')} NOT IN ('import', learnings.data ->> '$.origin.author')))`,
    readSyncState(db).account?.personId ?? '',
  )
  // The team's evidence and proposals for a skill are mixed with the user's own.
  db.run(
    `UPDATE skills SET sharing = json_object('sentUses', ifnull(data ->> '$.uses', 0)),
       data = json_remove(data, '$.corrections', '$.learningIds', '$.proposal', '$.approved')
     WHERE sharing <> '{}' AND json_valid(data)`,
  )
  // Unsent changes are needed only if the next server turns out to have their learning.
  db.run(
    `DELETE FROM outbox WHERE state NOT IN ('unsent', 'waiting') OR operation ->> 'kind' <> 'change'`,
  )
  db.run(`UPDATE outbox SET state = 'waiting', result = NULL, bundle_key = NULL`)
  db.run(
    `UPDATE learnings SET shared = 0, data = json_set(data, '$.audience', 'author')
     WHERE shared = 1 AND json_valid(data)`,
  )
  for (const table of ['links', 'unconfirmed', 'copies', 'team_projects', 'replay_requests'])
    db.run(`DELETE FROM ${table}`)
  updateSyncState(db, { cursor: null, projectsStamp: null })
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
