// Merging and promoting where the user is the whole team. The dashboard decides for shared learnings.
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import type { Content } from '@/lib/domain/content/content'
import type { DisplayType } from '@/lib/domain/content/display-type'
import { firstRevision } from '@/lib/domain/learning/create'
import { reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { bestOfCopies, typesAmong } from '@/lib/domain/proposals/best-of-copies'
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

/** What a promotion makes of the copies. A copy that was rejected, or came from a file and waits, adds nothing. */
export function promotedContent(
  wording: Learning,
  copies: Learning[],
  type?: DisplayType,
): Content {
  const others = copies.filter(
    (copy) => copy.id !== wording.id && reachesAgents(copy) && copy.verdict !== 'rejected',
  )
  const types = typesAmong([wording, ...others])
  if (!type || types.includes(type)) return bestOfCopies(wording, others, type).content
  throw new Refusal('invalid', {
    en: `None of the copies has the type ${type}. They have: ${types.join(', ')}.`,
    de: `Keine der Fassungen hat die Art ${type}. Sie haben: ${types.join(', ')}.`,
  })
}

/**
 * One global learning in the words of the first, with the best of the others. Given alone, it takes
 * its recurrences along.
 */
export function promoteLearning(
  store: Store,
  name: string,
  copyNames: string[],
  type?: DisplayType,
): { global: Learning; copies: Learning[] } {
  return store.db.write(() => {
    const wording = findLearning(store, name)
    const recurrences = admissionOf(store, wording).recurrences.map(({ id }) => id)
    const named = distinct(store, [name, ...(copyNames.length ? copyNames : recurrences)])
    const content = promotedContent(wording, named, type)
    const { global, updates } = promote(named, { ...wording, content }, store.clock)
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
