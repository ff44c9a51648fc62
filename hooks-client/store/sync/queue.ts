// The outbox as a sync reads it.
import type { Database, SqlValue } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import type { Change } from '@/lib/domain/learning/changes'
import type { Operation, Result } from '@/lib/protocol/operations'
import { MAX_AWAITED, PUSH_PAGE } from '@/lib/protocol/sync-terms'
import { SYNCING_SCOPES } from './links'
import type { OutboxState } from './outbox'

export interface Queued<Kind extends Operation = Operation> {
  seq: number
  id: string
  scope: string
  learningId: string | null
  result: Result | null
  operation: Kind
}

type QueuedRow = Omit<Queued, 'result' | 'operation'> & { result: string | null; operation: string }

const SENDABLE = `state = 'unsent' AND scope IN ${SYNCING_SCOPES}`

export function selectQueued(db: Database, clause: string, ...values: SqlValue[]): Queued[] {
  const sql = `SELECT seq, id, scope, learning_id AS learningId, result, operation FROM outbox ${clause}`
  return db.all<QueuedRow>(sql, ...values).map((row) => ({
    ...row,
    result: JSON.parse(row.result ?? 'null') as Result | null,
    operation: JSON.parse(row.operation) as Operation,
  }))
}

export function countSendable(db: Database): number {
  return (
    db.get<{ count: number }>(`SELECT count(*) AS count FROM outbox WHERE ${SENDABLE}`)?.count ?? 0
  )
}

/** The oldest operations. The server may get them from here on, so nothing is bundled into them. */
export function takePage(db: Database, limit: number): { page: Queued[]; more: boolean } {
  if (!hasSendable(db)) return { page: [], more: false }
  return db.write(() => {
    const next = selectQueued(db, `WHERE ${SENDABLE} ORDER BY seq LIMIT ?`, limit + 1)
    let bytes = 0
    const page = next.slice(0, limit).filter(({ operation }, index) => {
      bytes += Buffer.byteLength(JSON.stringify(operation))
      return index === 0 || bytes <= PUSH_PAGE.bytes
    })
    for (const { seq } of page) db.run('UPDATE outbox SET bundle_key = NULL WHERE seq = ?', seq)
    return { page, more: next.length > page.length }
  })
}

/** Mere counts are bundled, and can wait for the next sync. */
export function hasSendable(db: Database, { withCounts = true } = {}): boolean {
  const sql = `SELECT 1 FROM outbox WHERE ${SENDABLE} AND (? OR bundle_key IS NULL) LIMIT 1`
  return db.get(sql, Number(withCounts)) !== undefined
}

/** What the server's row of this learning does not hold yet, in order. */
export function unsentChanges(db: Database, learningId: string): Change[] {
  return changesIn(unsentFor(db, learningId))
}

/** In order, whether sent or not. */
export function queuedChanges(db: Database, learningId: string): Change[] {
  return changesIn(selectQueued(db, 'WHERE learning_id = ? ORDER BY seq', learningId))
}

export function countByState(db: Database): Partial<Record<OutboxState, number>> {
  const rows = db.all<{ state: OutboxState; count: number }>(
    'SELECT state, count(*) AS count FROM outbox GROUP BY state',
  )
  return Object.fromEntries(rows.map(({ state, count }) => [state, count]))
}

export function queuedCorrections({ db }: Store): Set<string> {
  const rows = db.all<{ id: string }>(
    `SELECT value ->> 'id' AS id FROM outbox, json_each(operation, '$.corrections')
     WHERE state = 'unsent' AND learning_id IS NULL`,
  )
  return new Set(rows.map(({ id }) => id))
}

export function unsentFor(db: Database, learningId: string): Queued[] {
  return selectQueued(
    db,
    `WHERE learning_id = ? AND state IN ('unsent', 'waiting') ORDER BY seq`,
    learningId,
  )
}

/** Latest first. */
export function queuedAs(db: Database, state: OutboxState, limit = -1): Queued[] {
  return selectQueued(db, 'WHERE state = ? ORDER BY seq DESC LIMIT ?', state, limit)
}

/** A random part of the proposals that wait for a reviewer, so that each is asked about in time. */
export function awaitedProposals(db: Database): string[] {
  const sql = `SELECT DISTINCT result ->> 'proposalId' AS id FROM outbox
    WHERE state IN ('proposed', 'conflict') ORDER BY random() LIMIT ?`
  return db.all<{ id: string }>(sql, MAX_AWAITED).map(({ id }) => id)
}

function changesIn(queued: Queued[]): Change[] {
  return queued.flatMap(({ operation }) => (operation.kind === 'change' ? [operation.change] : []))
}
