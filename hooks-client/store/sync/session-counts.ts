import type { Store } from '@/hooks-client/store/store'
import type { OperationOf } from '@/lib/protocol/operations'
import { SESSION_COUNTS, type SessionCounts } from '@/lib/protocol/sync-terms'
import { isLinked } from './links'
import { enqueue } from './outbox'

type Counted = OperationOf<'sessionCounts'>

/** Adds to today's counts for the team's Overview. Does nothing unless the project is linked. */
export function countForTeam(store: Store, project: string, counts: Partial<SessionCounts>): void {
  if (!isLinked(store.db, project)) return
  const day = store.clock.now().toISOString().slice(0, 10)
  const add = (earlier: Counted): Counted => {
    const sums = SESSION_COUNTS.map((name) => [
      name,
      (earlier.counts[name] ?? 0) + (counts[name] ?? 0),
    ])
    return { ...earlier, counts: Object.fromEntries(sums) }
  }
  const operation: Counted = { kind: 'sessionCounts', project, day, counts }
  store.db.write(() => enqueue(store, operation, { scope: project, bundle: { key: day, add } }))
}
