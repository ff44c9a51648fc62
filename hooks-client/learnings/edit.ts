import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { refusePurged } from '@/hooks-client/store/learnings/purged'
import type { Change } from '@/lib/domain/learning/changes'
import { cleanContent } from '@/lib/domain/learning/clean'
import { locate, revise } from '@/lib/domain/learning/decisions'
import { applyPatch, type Patch } from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'
import { newFingerprints } from '@/lib/domain/learning/purged'
import { problemsOf, refuseProblems } from '@/lib/domain/learning/validation'
import { Refusal } from '@/lib/domain/refusal'
import { admissionOf, noteRelations } from './relations'
import { projectFor, type Workspace } from './workspace'

export function editLearning(workspace: Workspace, name: string, patch: Patch): Learning {
  const { store } = workspace
  return store.db.write(() => {
    const learning = findLearning(store, name)
    const { content, project } = patched(workspace, learning, patch)
    const changes: Change[] = revise(learning, content, null, store.clock)
    if (patch.origin !== undefined) changes.push(...locate(learning, patch.origin))
    if (project !== learning.project) {
      changes.push({ kind: 'move', project, at: store.clock.now().toISOString() })
    }
    return withFreshRelations(workspace, changeLearning(store, learning.id, changes))
  })
}

/** What an edit would make of the learning. Refuses one that is not allowed. */
export function patched(
  workspace: Workspace,
  learning: Learning,
  patch: Patch,
): Pick<Learning, 'content' | 'project'> {
  const content = applyPatch(learning.content, patch)
  refuseProblems(problemsOf(content, learning.content))
  refusePurged(workspace.store, newFingerprints(learning, cleanContent(content)))
  const project =
    patch.project === undefined ? learning.project : projectFor(workspace, patch.project)
  return { content, project }
}

/** Makes an earlier text the newest revision. `number` counts from 1, as `show` lists them. */
export function restoreRevision(workspace: Workspace, name: string, number: number): Learning {
  const { store } = workspace
  return store.db.write(() => {
    const learning = findLearning(store, name)
    const { revisions } = historyOf(store.db, learning.id)
    const revision = revisions[number - 1]
    if (!revision) {
      throw new Refusal('not_found', {
        en: `${learning.slug} has the revisions 1 to ${revisions.length}, not ${number}.`,
        de: `${learning.slug} hat die Fassungen 1 bis ${revisions.length}, nicht ${number}.`,
      })
    }
    const changes = revise(learning, revision.content, null, store.clock)
    return withFreshRelations(workspace, changeLearning(store, learning.id, changes))
  })
}

/** New words can start a conflict, or end one. */
function withFreshRelations({ store }: Workspace, learning: Learning): Learning {
  const { conflicts, recurrences } = admissionOf(store, learning)
  const ended = learning.conflictsWith.filter((id) => !conflicts.some((other) => other.id === id))
  changeLearning(
    store,
    learning.id,
    ended.map((id) => ({ kind: 'conflict', with: id, settled: true })),
  )
  const begun = conflicts.filter(({ id }) => !learning.conflictsWith.includes(id))
  return noteRelations(store, learning, { conflicts: begun, recurrences })
}
