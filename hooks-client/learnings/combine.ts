// Merging and promoting where the user is the whole team. The dashboard decides for shared learnings.
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import { firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import { merge, type Update } from '@/lib/domain/proposals/merge'
import { demote, promote } from '@/lib/domain/proposals/promotion'
import { Refusal } from '@/lib/domain/refusal'
import { admissionOf } from './relations'

export function isOwnDecision({ db }: Store, learning: Learning): boolean {
  return storedById(db, learning.id)?.shared === false
}

function applyUpdates(store: Store, updates: Update[]): Learning[] {
  const shared = updates.find(({ learning }) => !isOwnDecision(store, learning))?.learning
  if (shared) {
    throw new Refusal('forbidden', {
      en: `${shared.slug} is shared with the team, so this is decided in the dashboard.`,
      de: `${shared.slug} ist mit dem Team geteilt, daher wird das im Dashboard entschieden.`,
    })
  }
  return updates.map(({ learning, changes }) => changeLearning(store, learning.id, changes))
}

/** Gives the learning that stays. */
export function mergeLearnings(store: Store, targetName: string, copyNames: string[]): Learning {
  return store.db.write(() => {
    const target = findLearning(store, targetName)
    applyUpdates(store, merge(target, distinct(store, copyNames), store.clock))
    return findLearning(store, target.id)
  })
}

/** One global learning in the words of the first. Given alone, it takes its recurrences along. */
export function promoteLearning(
  store: Store,
  name: string,
  copyNames: string[],
): { global: Learning; copies: Learning[] } {
  return store.db.write(() => {
    const wording = findLearning(store, name)
    const recurrences = admissionOf(store, wording).recurrences.map(({ id }) => id)
    const named = distinct(store, [name, ...(copyNames.length ? copyNames : recurrences)])
    const { global, updates } = promote(named, wording, store.clock)
    const copies = applyUpdates(store, updates)
    return {
      global: storeLearning(store, global, { revisions: [firstRevision(global)] }, null),
      copies,
    }
  })
}

/** Gives the projects' learnings that are back in use. */
export function demoteLearning(store: Store, name: string): Learning[] {
  return store.db.write(() => {
    const global = findLearning(store, name)
    const superseded = listLearnings(
      store,
      { statuses: ['archived'], supersededBy: global.id },
      'firstStored',
    )
    return applyUpdates(store, demote(global, superseded, store.clock)).filter(
      ({ id }) => id !== global.id,
    )
  })
}

function distinct(store: Store, names: string[]): Learning[] {
  const learnings = names.map((name) => findLearning(store, name))
  return [...new Map(learnings.map((learning) => [learning.id, learning])).values()]
}
