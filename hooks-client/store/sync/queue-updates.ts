// What happens to an operation after it was queued.
import type { Database } from '@/hooks-client/store/db/database'
import { inList } from '@/hooks-client/store/db/json'
import type { Store } from '@/hooks-client/store/store'
import type { Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { addDays } from '@/lib/domain/time'
import type { Operation, Result } from '@/lib/protocol/operations'
import { ACKNOWLEDGED_DAYS } from '@/lib/protocol/sync-terms'
import { NOTICE_DAYS } from './notices'
import type { OutboxState } from './outbox'
import type { Queued } from './queue'

const STATE_AFTER: Record<Result['outcome'], OutboxState> = {
  applied: 'done',
  ignored: 'done',
  known: 'done',
  proposed: 'proposed',
  conflict: 'conflict',
  waiting: 'waiting',
  refused: 'parked',
}

const MAX_PARKED = 1000

const WAITING_DAYS = 180

export function rewrite(db: Database, { seq }: Queued, operation: Operation): void {
  db.run('UPDATE outbox SET operation = ? WHERE seq = ?', JSON.stringify(operation), seq)
}

export function resendParked(db: Database): void {
  db.run(`UPDATE outbox SET state = 'unsent', result = NULL WHERE state = 'parked'`)
}

export function discardParked(db: Database): number {
  return db.run(`DELETE FROM outbox WHERE state = 'parked'`).changes
}

/** Looks first: even an UPDATE that changes nothing makes FTS5 write out what it has gathered. */
export function resendWaiting(db: Database, id: string): void {
  const waiting = `WHERE learning_id = ? AND state = 'waiting'`
  if (db.get(`SELECT 1 FROM outbox ${waiting}`, id))
    db.run(`UPDATE outbox SET state = 'unsent' ${waiting}`, id)
}

/** Deletes old operations and notices. The text of an edit stays in the revisions. */
export function forgetOld({ db, clock }: Store, serverNow: string): void {
  db.run(
    `DELETE FROM outbox WHERE state = 'done' AND at < ?`,
    addDays(serverNow, -ACKNOWLEDGED_DAYS),
  )
  // Only what the server has answered is dated by its clock.
  db.run(
    `DELETE FROM outbox WHERE state = 'waiting' AND result IS NOT NULL AND at < ?`,
    addDays(serverNow, -WAITING_DAYS),
  )
  db.run(
    `DELETE FROM outbox WHERE seq IN
       (SELECT seq FROM outbox WHERE state = 'parked' ORDER BY seq DESC LIMIT -1 OFFSET ?)`,
    MAX_PARKED,
  )
  db.run(
    'DELETE FROM sync_notices WHERE told = 1 AND at < ?',
    addDays(clock.now().toISOString(), -NOTICE_DAYS),
  )
}

/** False if the operation has been dropped meanwhile. `at` is by the server's clock. */
export function saveResult(db: Database, { seq }: Queued, result: Result, at: string): boolean {
  const sql = 'UPDATE outbox SET state = ?, result = ?, at = ? WHERE seq = ?'
  return db.run(sql, STATE_AFTER[result.outcome], JSON.stringify(result), at, seq).changes > 0
}

export function closeProposals(db: Database, ids: string[]): void {
  const sql = `UPDATE outbox SET state = 'done' WHERE state IN ('proposed', 'conflict') AND ${inList("result ->> 'proposalId'")}`
  if (ids.length > 0) db.run(sql, JSON.stringify(ids))
}

export function dropOperation(db: Database, { seq }: Queued): void {
  db.run('DELETE FROM outbox WHERE seq = ?', seq)
}

/** Drops what has waited for this learning since an earlier login. */
export function dropWaitingBefore(db: Database, { learningId, seq }: Queued): void {
  db.run(
    `DELETE FROM outbox WHERE learning_id = ? AND state = 'waiting' AND result IS NULL AND seq < ?`,
    learningId,
    seq,
  )
}

export function refile(db: Database, { seq }: Queued, learning: Learning): void {
  db.run(
    'UPDATE outbox SET learning_id = ?, scope = ?, bundle_key = NULL WHERE seq = ?',
    learning.id,
    scopeOf(learning),
    seq,
  )
}
