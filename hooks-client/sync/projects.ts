// Follows the team's projects: their renames and merges, and which of them this laptop has checked out.
import { existsSync } from 'node:fs'
import { makeRoomFor, noteCheckout, projectsToLink } from '@/hooks-client/learnings/checkouts'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import {
  addAliases,
  allCheckoutRoots,
  replaceTeamProjects,
  teamProject,
} from '@/hooks-client/store/projects/names'
import { renameProject, sharedScopes } from '@/hooks-client/store/projects/refile'
import type { Store } from '@/hooks-client/store/store'
import { addLink, dropLink, linkedProjects } from '@/hooks-client/store/sync/links'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { isBareName, projectNamed } from '@/lib/domain/project'
import type { Exchanged } from '@/lib/protocol/sync'
import { linkProject } from './linking'
import { endRestrictedLink } from './operations/results'

/** Call it after the reply's rows, which still use the old names. Says whether a link was added. */
export function receiveProjects(
  store: Store,
  { projects, restricted = [], now }: Exchanged,
): boolean {
  const { db } = store
  for (const name of restricted) endRestrictedLink(store, name, now)
  if (projects) {
    replaceTeamProjects(db, projects.list)
    updateSyncState(db, { projectsStamp: projects.stamp })
  }
  if (!projects && !readSyncState(db).isLinkDue) return false
  return followRenames(store) + linkKnownCheckouts(store) > 0
}

/** Changes can also wait under a name that is not linked, such as for a learning that was moved. */
function followRenames(store: Store): number {
  const { db } = store
  const linked = linkedProjects(db)
  const unlinked = sharedScopes(db).filter((scope) => !isBareName(scope))
  let relinked = 0
  for (const from of new Set([...linked, ...unlinked])) {
    const to = teamProject(db, from)
    if (!to || to === from) continue
    makeRoomFor(store, to)
    if (dropLink(db, from)) {
      addLink(db, projectNamed(to))
      relinked++
    }
    renameProject(store, from, to)
    addAliases(db, to, [from])
  }
  return relinked
}

function linkKnownCheckouts(store: Store): number {
  const { db } = store
  let linked = 0
  for (const root of allCheckoutRoots(db).filter((each) => existsSync(each))) {
    const checkout = findCheckout(store, root)
    if (checkout.root !== root) continue
    noteCheckout({ store, checkout })
    for (const name of projectsToLink(db, checkout)) {
      makeRoomFor(store, name)
      const offered = linkProject(
        store,
        name === checkout.project.name ? checkout.project : projectNamed(name),
      )
      addNotice(store, { key: `linked ${name}` }, (words) => words.linkedItself(name, offered))
      linked++
    }
  }
  updateSyncState(db, { isLinkDue: false })
  return linked
}
