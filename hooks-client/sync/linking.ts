import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findStored } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { share, shareAllDue } from '@/hooks-client/store/learnings/sharing'
import type { Store } from '@/hooks-client/store/store'
import { addLink, linkOf } from '@/hooks-client/store/sync/links'
import { isApproved, STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { GLOBAL_SCOPE, scopesOf, type Project } from '@/lib/domain/project'
import { refusal } from './http'

/** Gives the number of learnings that are now offered to the team. */
export function linkProject(store: Store, project: Project): number {
  const { db, clock } = store
  const bare = scopesOf(project).filter((scope) => scope !== project.name && scope !== GLOBAL_SCOPE)
  return db.write(() => {
    const named = listLearnings(
      store,
      { scopes: bare, statuses: STATUSES, shared: false },
      'firstStored',
    )
    const at = clock.now().toISOString()
    for (const { id } of named)
      changeLearning(store, id, [{ kind: 'move', project: project.name, at }])
    addLink(db, project)
    return shareAllDue(store)
  })
}

/** For a global learning from a project that is not linked, which otherwise stays on the laptop. */
export function shareOnRequest(store: Store, name: string): Learning {
  return store.db.write(() => {
    const stored = findStored(store, name)
    const { learning } = stored
    if (stored.shared) return learning
    if (!isApproved(learning)) throw refusal('invalid', (words) => words.notApproved(learning.slug))
    if (linkOf(store.db, scopeOf(learning)) === null) {
      throw refusal('invalid', (words) => words.notLinked(learning.slug, learning.project ?? ''))
    }
    return share(store, stored).learning
  })
}
