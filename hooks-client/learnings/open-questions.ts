// What waits for the user's decision on this machine. It is worked out when asked for, never stored.
import { meta } from '@/hooks-client/store/db/meta'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { scopesOf } from '@/lib/domain/project'
import { groupOpposites } from '@/lib/domain/proposals/contradiction'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import { isOwnDecision } from './combine'
import { admissionOf } from './relations'
import type { Workspace } from './workspace'

/** How many of the newest learnings are compared with the rest. */
const MAX_COMPARED = 300

export type Pair = [newer: Learning, older: Learning]

export interface OpenQuestions {
  pending: Learning[]
  /** In each group, every rule contradicts every other. */
  conflicts: Learning[][]
  duplicates: Pair[]
  /** A learning of this project, then the same rule in others. */
  promotions: Learning[][]
}

export function openQuestions({ store, checkout }: Workspace): OpenQuestions {
  const own = { scopes: scopesOf(checkout.project), shared: false }
  const newest = listLearnings(store, { ...own, limit: MAX_COMPARED }, 'lastStored')
  const flagged = listLearnings(store, { ...own, only: 'conflicting' }, 'firstStored')
  const admissions = newest.map((learning) => ({ learning, ...admissionOf(store, learning) }))

  const conflicts = [
    ...flagged.flatMap((learning) =>
      opposites(store, learning).map((other): Pair => [learning, other]),
    ),
    ...admissions.flatMap(({ learning, conflicts }) =>
      conflicts.map((other): Pair => [learning, other]),
    ),
  ]
  const duplicates = admissions.flatMap(({ learning, duplicate }): Pair[] =>
    duplicate && isOwnDecision(store, duplicate.of) && !mergeProblem(duplicate.of, learning)
      ? [[learning, duplicate.of]]
      : [],
  )
  const promotions = admissions
    .map(({ learning, recurrences }) => [
      learning,
      ...recurrences.filter((other) => isOwnDecision(store, other)),
    ])
    .filter((group) => group.length > 1)
  return {
    pending: listLearnings(store, { ...own, only: 'undecided' }, 'firstStored'),
    conflicts: groupOpposites(unanswered(store, conflicts)),
    duplicates: unanswered(store, duplicates),
    promotions: unanswered(store, promotions),
  }
}

/** The user says that these may stay side by side; they are asked again only after an edit. */
export function keepApart({ db }: Store, group: Learning[]): void {
  const pairs = group.flatMap((one, at) => group.slice(at + 1).map((other) => [one, other]))
  db.write(() => {
    for (const each of [group, ...pairs]) meta.keptApart.add(db, apartKey(each))
  })
}

function apartKey(group: Learning[]): string {
  return group
    .map(({ revisionId }) => revisionId)
    .sort()
    .join(' ')
}

function unanswered<Group extends Learning[]>({ db }: Store, groups: Group[]): Group[] {
  const byKey = new Map(groups.toReversed().map((group) => [apartKey(group), group]))
  return [...byKey].filter(([key]) => !meta.keptApart.has(db, key)).map(([, group]) => group)
}

function opposites({ db }: Store, learning: Learning): Learning[] {
  return learning.conflictsWith.flatMap((id) => storedById(db, id)?.learning ?? []).filter(isActive)
}
