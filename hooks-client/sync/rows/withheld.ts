import { storedById, type Stored } from '@/hooks-client/store/learnings/rows'
import { deleteRow, updateRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { confirmLearning } from '@/hooks-client/store/sync/unconfirmed'
import { isImported } from '@/lib/domain/learning/learning'
import type { RowOf } from '@/lib/protocol/rows'

/** What is not published leaves the laptop, unless it is its user's own. */
export function receiveWithheld(store: Store, { id }: RowOf<'withheld'>): void {
  const { db } = store
  confirmLearning(db, id)
  const held = storedById(db, id)
  if (!held?.shared) return
  if (isOwn(store, held)) updateRow(db, held, { ...held.learning, audience: 'author' })
  else deleteRow(db, held)
}

export function isOwn({ db }: Store, { learning, madeIn }: Stored): boolean {
  if (madeIn !== null && !isImported(learning)) return true
  const { authorId } = learning.origin
  return authorId !== null && authorId === readSyncState(db).account?.personId
}
