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
import { renameProject } from '@/hooks-client/store/projects/refile'
import type { Store } from '@/hooks-client/store/store'
import { addLink, dropLink, endLink, linkedProjects } from '@/hooks-client/store/sync/links'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { projectNamed } from '@/lib/domain/project'
import type { Exchanged } from '@/lib/protocol/sync'
import { linkProject } from './linking'

/** Call it after the reply's rows, which still use the old names. Says whether a link was added. */
export function receiveProjects(
  store: Store,
  { projects, restricted = [], now }: Exchanged,
): boolean {
  const { db } = store
  // The project links itself again once this person may see it.
  for (const name of restricted.filter((each) => endLink(db, each)))
    addNotice(store, { key: `restricted ${name} ${now}` }, (words) => words.restricted(name))
  if (projects) {
    replaceTeamProjects(db, projects.list)
    updateSyncState(db, { projectsStamp: projects.stamp })
  }
  if (!projects && !readSyncState(db).isLinkDue) return false
  return followRenames(store) + linkKnownCheckouts(store) > 0
}

function followRenames(store: Store): number {
  const { db } = store
  return linkedProjects(db).filter((from) => {
    const to = teamProject(db, from)
    if (!to || to === from) return false
    makeRoomFor(store, to)
    dropLink(db, from)
    addLink(db, projectNamed(to))
    renameProject(store, from, to)
    addAliases(db, to, [from])
    return true
  }).length
}

function linkKnownCheckouts(store: Store): number {
  const { db } = store
  let linked = 0
  for (const root of allCheckoutRoots(db).filter((each) => existsSync(each))) {
    const checkout = findCheckout(store, root)
    for (const name of checkout.root === root ? projectsToLink(db, checkout) : []) {
      noteCheckout({ store, checkout })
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
