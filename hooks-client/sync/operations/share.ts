import { storedById } from '@/hooks-client/store/learnings/rows'
import { queueChanges, setShared } from '@/hooks-client/store/learnings/sharing'
import { updateRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { unsentFor, type Queued } from '@/hooks-client/store/sync/queue'
import { dropOperation, dropWaitingBefore, rewrite } from '@/hooks-client/store/sync/queue-updates'
import { addCopy, markUnconfirmed } from '@/hooks-client/store/sync/unconfirmed'
import { countsAsEvents, withoutCounts } from '@/lib/domain/confidence/counts'
import { isImported } from '@/lib/domain/learning/learning'
import type { OperationOf, Result } from '@/lib/protocol/operations'

type Share = Queued<OperationOf<'share'>>

export function recordShareResult(store: Store, queued: Share, result: Result): void {
  const { db } = store
  const { id } = queued.operation.learning
  if (result.outcome === 'refused') {
    // The learning itself holds its later changes, and goes up whole if it is offered again.
    setShared(db, id, false)
    for (const later of unsentFor(db, id)) dropOperation(db, later)
    return
  }
  setShared(db, id, true)
  if (result.outcome !== 'known') {
    // What still waited from an earlier login is part of what was just shared.
    if (!queued.operation.offeredBack) dropWaitingBefore(db, queued)
    return
  }
  if (queued.operation.offeredBack) giveUpAuthorship(store, queued)
  if (result.learningId === id) markUnconfirmed(db, id)
  else addCopy(db, result.learningId, id)
  sendCountsAfter(store, queued)
}

/**
 * After a second restore, another laptop offered this learning back first. This person is no longer
 * its author.
 */
function giveUpAuthorship({ db }: Store, { operation }: Share): void {
  const { id, origin } = operation.learning
  const held = storedById(db, id)
  if (held) updateRow(db, held, { ...held.learning, origin })
}

/** The server kept the tally that it had, so what was counted here before follows as events. */
function sendCountsAfter(store: Store, queued: Share): void {
  const { learning } = queued.operation
  const countedElsewhere = learning.origin.authorId !== null || isImported(learning)
  if (countedElsewhere) return
  const events = countsAsEvents(learning.tally, store.clock)
  queueChanges(
    store,
    learning,
    events.map((event) => ({ kind: 'event', event })),
  )
  const rest = { ...learning, tally: withoutCounts(learning.tally) }
  rewrite(store.db, queued, { ...queued.operation, learning: rest })
}
