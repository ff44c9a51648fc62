// After the server was restored from a backup, the laptops give back what it lost.
import { historyOf } from '@/hooks-client/store/learnings/history'
import { dueToOfferBack, isShared, queueChanges } from '@/hooks-client/store/learnings/sharing'
import type { Store } from '@/hooks-client/store/store'
import { enqueue } from '@/hooks-client/store/sync/outbox'
import { queuedChanges } from '@/hooks-client/store/sync/queue'
import { confirmLearning } from '@/hooks-client/store/sync/unconfirmed'
import { withoutCounts } from '@/lib/domain/confidence/counts'
import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Learning, Revision } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import type { RowOf } from '@/lib/protocol/rows'
import { MAX_REVISIONS, PULL_PAGE } from '@/lib/protocol/sync-terms'

/**
 * Once the whole feed is read: offers a page of the learnings that never came. They go without
 * their counts, since every laptop sends its own events again.
 */
export function offerLearningsBack(store: Store, serverNow: string): void {
  const { db } = store
  const lost = dueToOfferBack(db, serverNow, PULL_PAGE.count)
  for (const { learning } of lost) {
    const { id, tally, conflictsWith } = learning
    const { revisions, steps } = historyOf(db, id)
    const offered = {
      ...learning,
      tally: withoutCounts(tally),
      conflictsWith: conflictsWith.filter((other) => isShared(db, other)),
    }
    enqueue(
      store,
      {
        kind: 'share',
        learning: offered,
        revisions: revisions.slice(-MAX_REVISIONS),
        steps,
        offeredBack: true,
      },
      { scope: scopeOf(learning), learningId: id },
    )
    confirmLearning(db, id)
  }
}

/** Offers the laptop's text as an edit if the server has never seen it, and is not about to. */
export function offerTextBack(store: Store, held: Learning, row: RowOf<'learning'>): void {
  const { db } = store
  const revision = historyOf(db, held.id).revisions.find(({ id }) => id === held.revisionId)
  if (!revision?.parentId) return
  if (
    row.revisions.some(
      ({ id, content }) => id === revision.id || sameContent(content, revision.content),
    )
  )
    return
  const ownEdits = queuedChanges(db, held.id).flatMap((change) =>
    change.kind === 'revise' ? [change.revision] : [],
  )
  if (ownEdits.some(({ id }) => id === revision.id)) return
  const waiting = ownEdits.filter((edit) => !row.revisions.some(({ id }) => id === edit.id))
  queueChanges(store, row.learning, [
    {
      kind: 'revise',
      revision: { ...revision, parentId: baseBelow(waiting, revision) },
      fingerprint: fingerprintOf(revision.content),
    },
  ])
}

/** The base must not be one of this laptop's waiting edits, or the server would replace that edit. */
function baseBelow(waiting: Revision[], { parentId }: Revision): Revision['parentId'] {
  let base = parentId
  for (const edit of waiting.toReversed()) if (edit.id === base) base = edit.parentId
  return base
}
