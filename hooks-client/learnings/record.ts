import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { refusePurged } from '@/hooks-client/store/learnings/purged'
import { learningsWithKey } from '@/hooks-client/store/learnings/rows'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import {
  hasSameTopic,
  recordedAgain,
  recordedContent,
  type Recording,
} from '@/lib/domain/learning/recording'
import { refuseProblems, safetyProblems } from '@/lib/domain/learning/validation'
import { scopesOf } from '@/lib/domain/project'
import { admissionOf, noteRelations } from './relations'
import type { Workspace } from './workspace'

/** Adds a learning under a topic and key, or counts one more observation of the one that is there. */
export function recordLearning(
  { store, checkout }: Workspace,
  recording: Recording,
): { learning: Learning; isNew: boolean } {
  const content = recordedContent(recording)
  refuseProblems(safetyProblems(content))
  const { name: project } = checkout.project
  const fresh = createLearning(
    { content, project, source: 'record', points: recording.points },
    store.clock,
  )
  return store.db.write(() => {
    refusePurged(store, [fresh.fingerprint])
    const known = learningsWithKey(store.db, scopesOf(checkout.project), fresh.content.key).find(
      ({ content }) => hasSameTopic(content, fresh.content),
    )
    if (known) {
      const changes = recordedAgain(known, fresh, recording.points, store.clock)
      return { learning: changeLearning(store, known.id, changes), isNew: false }
    }
    const relations = admissionOf(store, fresh)
    storeLearning(store, fresh, { revisions: [firstRevision(fresh)] }, project)
    return { learning: noteRelations(store, fresh, relations), isNew: true }
  })
}
