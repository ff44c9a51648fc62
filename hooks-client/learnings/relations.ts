// How a learning stands to the stored ones: duplicate, conflict, or recurrence in another project.
import { similarRows } from '@/hooks-client/store/indexes/similar-index'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import {
  learningsAt,
  learningsWithFingerprints,
  storedById,
} from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import { admit, type Admission } from '@/lib/domain/learning/admission'
import { happened } from '@/lib/domain/learning/happened'
import { fingerprintsOf, isActive, type Learning } from '@/lib/domain/learning/learning'

export function admissionOf({ db }: Store, learning: Learning, except?: Set<string>): Admission {
  const identical = learningsWithFingerprints(db, fingerprintsOf(learning))
  const similar = learningsAt(db, similarRows(db, learning.content))
  const candidates = new Map([...identical, ...similar].map((other) => [other.id, other]))
  return admit(
    learning,
    [...candidates.values()].filter(({ id }) => !except?.has(id)),
  )
}

/** Flags a stored learning's conflicts, and counts its recurrence in every project that has it. */
export function noteRelations(
  store: Store,
  learning: Learning,
  { conflicts, recurrences }: Pick<Admission, 'conflicts' | 'recurrences'>,
): Learning {
  for (const other of recurrences)
    changeLearning(store, other.id, [happened('recurred', store.clock)])
  return changeLearning(store, learning.id, [
    ...conflicts.map(({ id }) => ({ kind: 'conflict', with: id, settled: false }) as const),
    ...(recurrences.length ? [happened('recurred', store.clock)] : []),
  ])
}

/**
 * Compares each imported learning with those before it, as if they had been added one by one. Those
 * `restored` from a lossless export are not compared with each other, since it holds how they stand.
 */
export function relateImported(
  store: Store,
  ids: string[],
  restored = new Set<string>(),
  limit = Infinity,
): { conflicting: number; similar: number; uncompared: number } {
  const counts = { conflicting: 0, similar: 0 }
  const later = new Set(ids)
  for (const id of ids.slice(0, limit)) {
    later.delete(id)
    const learning = storedById(store.db, id)?.learning
    if (!learning || !isActive(learning)) continue
    const admission = admissionOf(store, learning, restored.has(id) ? restored : later)
    noteRelations(store, learning, admission)
    if (admission.conflicts.length > 0) counts.conflicting++
    if (admission.duplicate) counts.similar++
  }
  return { ...counts, uncompared: later.size }
}
