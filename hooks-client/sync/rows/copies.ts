// The same learning can come by hand, by file and by sync. The server's row replaces the others.
import type { Database } from '@/hooks-client/store/db/database'
import { copyKnowledgeEntries } from '@/hooks-client/store/learnings/checkouts'
import { addHistory, historyOf } from '@/hooks-client/store/learnings/history'
import { storedCopies, type Stored } from '@/hooks-client/store/learnings/rows'
import { deleteRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { unsentFor } from '@/hooks-client/store/sync/queue'
import { dropOperation, refile, rewrite } from '@/hooks-client/store/sync/queue-updates'
import { confirmLearning, takeCopyIds } from '@/hooks-client/store/sync/unconfirmed'
import { bundleKey } from '@/lib/domain/confidence/counts'
import { sameContent } from '@/lib/domain/content/identity'
import type { Change } from '@/lib/domain/learning/changes'
import { isImported, type Learning } from '@/lib/domain/learning/learning'
import { shareAProject } from '@/lib/domain/learning/scope'

/** Removes this laptop's copies, and hands what hung on them to the learning. Gives the copies. */
export function replaceCopies(store: Store, learning: Learning): Stored[] {
  const { db } = store
  const named = takeCopyIds(db, learning.id)
  const copies = storedCopies(db, learning, named).filter(
    (copy) => named.includes(copy.learning.id) || (!copy.shared && covers(learning, copy.learning)),
  )
  for (const id of named) redirectOperations(db, id, learning)

  for (const copy of copies) replace(store, copy, learning)
  return copies
}

function covers(learning: Learning, copy: Learning): boolean {
  const superseded = learning.end?.status === 'archived' && learning.end.supersededBy
  if (superseded) return false
  return learning.project === null || (copy.project !== null && shareAProject(learning, copy))
}

function replace(store: Store, stored: Stored, learning: Learning): void {
  const { db } = store
  const copy = stored.learning
  const { revisions } = historyOf(db, copy.id)
  const written = isImported(copy) ? revisions.filter(({ parentId }) => parentId) : revisions
  const own = written.filter(({ content }) => !sameContent(content, learning.content))
  addHistory(db, learning.id, { revisions: own })
  if (own.some(({ id }) => id === copy.revisionId)) {
    const about = { key: `replaced ${copy.id}`, learningId: learning.id }
    addNotice(store, about, (words) => words.replaced(copy.slug, learning.slug))
  }
  copyKnowledgeEntries(db, copy.id, learning.id)
  confirmLearning(db, copy.id)
  deleteRow(db, stored)
}

/**
 * Moves a copy's queued counts and edits to the server's learning. Its queued decisions are
 * dropped.
 */
function redirectOperations(db: Database, copyId: string, learning: Learning): void {
  const carriesOver = (change: Change): boolean =>
    change.kind === 'revise' || (change.kind === 'event' && bundleKey(change.event) !== null)
  for (const queued of unsentFor(db, copyId)) {
    const { operation } = queued
    if (operation.kind !== 'change') continue
    if (carriesOver(operation.change)) {
      rewrite(db, queued, { ...operation, learningId: learning.id })
      refile(db, queued, learning)
    } else dropOperation(db, queued)
  }
}
