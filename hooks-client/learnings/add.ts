import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { refusePurged } from '@/hooks-client/store/learnings/purged'
import { isSlugTaken } from '@/hooks-client/store/learnings/write'
import { countsAsObserved, refusedAs } from '@/lib/domain/learning/admission'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import { happened } from '@/lib/domain/learning/happened'
import type { LearningInput } from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'
import { problemsOf, refuseProblems } from '@/lib/domain/learning/validation'
import { Refusal } from '@/lib/domain/refusal'
import { admissionOf, noteRelations } from './relations'
import { projectFor, type Workspace } from './workspace'

export type AddResult =
  | { outcome: 'added'; learning: Learning; conflicts: Learning[]; recurrences: Learning[] }
  /** `learning` is the one that exists; `counted` if it got one more observation. */
  | { outcome: 'duplicate'; learning: Learning; counted: boolean; mayForce: boolean }

/** Validates and saves a pending learning, unless it is known. `force` saves a near-duplicate. */
export function addLearning(
  workspace: Workspace,
  input: LearningInput,
  source: 'cli' | 'agent',
  { force = false } = {},
): AddResult {
  const { store, checkout } = workspace
  refuseProblems(problemsOf(input.content))
  const learning = createLearning(
    { ...input, project: projectFor(workspace, input.project), source },
    store.clock,
  )
  return store.db.write(() => {
    refusePurged(store, [learning.fingerprint])
    const admission = admissionOf(store, learning)
    const { conflicts, recurrences } = admission
    const duplicate = refusedAs(admission, force)
    if (duplicate) {
      const counted = countsAsObserved(duplicate)
      const changes = counted ? [happened('observed', store.clock)] : []
      return {
        outcome: 'duplicate',
        learning: changeLearning(store, duplicate.of.id, changes),
        counted,
        mayForce: !refusedAs(admission, true),
      }
    }
    if (input.slug && isSlugTaken(store.db, input.slug, learning.id)) throw slugRefusal(input.slug)
    storeLearning(store, learning, { revisions: [firstRevision(learning)] }, checkout.project.name)
    const related = noteRelations(store, learning, { conflicts, recurrences })
    return { outcome: 'added', learning: related, conflicts, recurrences }
  })
}

function slugRefusal(slug: string): Refusal {
  return new Refusal('duplicate', {
    en: `Another learning is already named "${slug}". Choose another slug, or give none.`,
    de: `Ein anderes Learning heißt schon „${slug}“. Wähle einen anderen Kurznamen oder lass ihn weg.`,
  })
}
