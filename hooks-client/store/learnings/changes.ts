// The two ways in which this machine writes learnings. Both also queue what the team must hear.
import type { Store } from '@/hooks-client/store/store'
import { foldChanges, type Change, type History } from '@/lib/domain/learning/changes'
import type { Learning } from '@/lib/domain/learning/learning'
import { addHistory } from './history'
import { storedById } from './rows'
import { queueChanges, shareIfDue } from './sharing'
import { insertRow, updateRow } from './write'

/** Stores a learning that the caller has checked. Its slug may change to stay unique. */
export function storeLearning(
  store: Store,
  learning: Learning,
  history: Partial<History>,
  madeIn: string | null,
): Learning {
  return store.db.write(() => {
    const stored = insertRow(store.db, learning, { madeIn, shared: false })
    addHistory(store.db, learning.id, history)
    return shareIfDue(store, stored).learning
  })
}

/** Applies changes to the learning as it is stored at this moment. */
export function changeLearning(store: Store, id: string, changes: Change[]): Learning {
  const { db } = store
  return db.write(() => {
    const before = storedById(db, id)
    if (!before) throw new Error(`The learning ${id} is not in the store.`)
    const { learning, applied, ...history } = foldChanges(before.learning, changes)
    const effective = applied.filter(({ hadEffect }) => hadEffect).map(({ change }) => change)
    if (effective.length === 0) return learning
    addHistory(db, id, history)
    const after = updateRow(db, before, learning)
    if (!after.shared) return shareIfDue(store, after).learning
    queueChanges(store, before.learning, effective)
    return after.learning
  })
}
