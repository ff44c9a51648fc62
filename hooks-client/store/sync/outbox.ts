import type { Store } from '@/hooks-client/store/store'
import type { Operation } from '@/lib/protocol/operations'

/**
 * `waiting`: until the server has its learning. `parked`: refused. `proposed` and `conflict`: in the
 * inbox. `done`: kept for a while, in case the server is restored from a backup.
 */
export type OutboxState = 'unsent' | 'waiting' | 'parked' | 'proposed' | 'conflict' | 'done'

interface Placing<Kind> {
  scope: string
  learningId?: string
  /** Keeps the queue from growing: `add` joins it to the last operation with this key, if it can. */
  bundle?: { key: string; add(earlier: Kind): Kind | null }
}

/** Queues an operation. Call it in the transaction that makes the change. */
export function enqueue<Kind extends Operation>(
  store: Store,
  operation: Kind,
  { scope, learningId, bundle }: Placing<Kind>,
): void {
  const { db, clock } = store
  // A copy of this store holds the same operation under the same id, and the server takes only one
  // of the two. So each copy adds to operations of its own.
  const key = bundle ? [db.identity, operation.kind, scope, learningId, bundle.key].join(' ') : null
  const earlier =
    key &&
    db.get<{ seq: number; operation: string }>(
      'SELECT seq, operation FROM outbox WHERE bundle_key = ? ORDER BY seq DESC',
      key,
    )
  const joined = earlier && bundle?.add(JSON.parse(earlier.operation) as Kind)
  if (earlier && joined) {
    db.run('UPDATE outbox SET operation = ? WHERE seq = ?', JSON.stringify(joined), earlier.seq)
    return
  }
  const waits =
    learningId && operation.kind !== 'share' && countQueued(store, learningId, 'waiting')
  db.run(
    `INSERT INTO outbox (id, scope, learning_id, bundle_key, state, at, operation)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    clock.newId(),
    scope,
    learningId ?? null,
    key,
    waits ? 'waiting' : 'unsent',
    clock.now().toISOString(),
    JSON.stringify(operation),
  )
}

export function countQueued({ db }: Store, learningId: string, state: OutboxState): number {
  const sql = 'SELECT count(*) AS count FROM outbox WHERE learning_id = ? AND state = ?'
  return db.get<{ count: number }>(sql, learningId, state)?.count ?? 0
}
