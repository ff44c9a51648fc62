import { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import type { RowOf } from '@/lib/protocol/rows'

/**
 * Stores the request. It is answered after the sync, since replaying must not hold the store's
 * lock.
 */
export function receiveReplay({ db }: Store, row: RowOf<'replay'>): void {
  const sql = 'INSERT OR REPLACE INTO replay_requests VALUES (?, ?, ?)'
  db.run(sql, row.proposalId, row.learningId, JSON.stringify(row))
}

/** Latest first. */
export function replayRequests(db: Database, limit: number): RowOf<'replay'>[] {
  const sql = 'SELECT data FROM replay_requests ORDER BY proposal_id DESC LIMIT ?'
  return db.all<{ data: string }>(sql, limit).map(({ data }) => JSON.parse(data) as RowOf<'replay'>)
}

export function dropReplayRequest(db: Database, proposalId: string): void {
  db.run('DELETE FROM replay_requests WHERE proposal_id = ?', proposalId)
}
