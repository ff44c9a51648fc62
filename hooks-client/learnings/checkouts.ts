import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { checkoutRoots, saveCheckout } from '@/hooks-client/store/learnings/checkouts'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { addLink, isLinked } from '@/hooks-client/store/sync/links'
import { STATUSES } from '@/lib/domain/learning/learning'
import type { Workspace } from './workspace'

/** Remembers where a project lies. A folder that has since got a remote takes its learnings along. */
export function noteCheckout({ store, checkout: { root, project } }: Workspace): void {
  const { db, clock } = store
  const at = clock.now().toISOString()
  db.write(() => {
    const known = saveCheckout(store, root, project.name)
    if (
      known !== project.folderName ||
      known === project.name ||
      checkoutRoots(store, known).length
    )
      return
    if (isLinked(db, known)) addLink(db, project)
    for (const { id } of listLearnings(store, { scopes: [known], statuses: STATUSES })) {
      changeLearning(store, id, [{ kind: 'move', project: project.name, at }])
    }
  })
}
