import { findLearning } from '@/hooks-client/store/learnings/find'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import type { Workspace } from './workspace'

/** An answer holds only for the text that the user saw. */
export function asShown<Result>(
  { store }: Workspace,
  shown: Learning,
  work: (now: Learning) => Result,
): Result {
  return store.db.write(() => {
    const now = findLearning(store, shown.id)
    if (
      now.revisionId === shown.revisionId &&
      now.project === shown.project &&
      statusOf(now) === statusOf(shown)
    )
      return work(now)
    throw new Refusal('stale', {
      en: `${shown.slug} changed while the question was open, so nothing was done. Ask again.`,
      de: `${shown.slug} hat sich geändert, während die Frage offen war; es wurde nichts getan. Frage erneut.`,
    })
  })
}
