// Remembers which project a checkout holds, and gathers what was stored under its other names.
import { readRepository, type Checkout, type Repository } from '@/hooks-client/machine/checkout'
import type { Database } from '@/hooks-client/store/db/database'
import { checkedOutProjects, checkoutRoots } from '@/hooks-client/store/learnings/checkouts'
import { countLearnings } from '@/hooks-client/store/learnings/list'
import { findCheckout, knownAs, otherServerOf } from '@/hooks-client/store/projects/identify'
import {
  addAliases,
  firstFreeName,
  isHeldElsewhere,
  saveCheckout,
  teamProject,
  type CheckoutRow,
} from '@/hooks-client/store/projects/names'
import {
  hasRecords,
  refileLearnings,
  refileRecords,
  renameProject,
} from '@/hooks-client/store/projects/refile'
import type { Store } from '@/hooks-client/store/store'
import { hasLink, isLinked, isLoggedIn, wasUnlinked } from '@/hooks-client/store/sync/links'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { enqueue } from '@/hooks-client/store/sync/outbox'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { STATUSES } from '@/lib/domain/learning/learning'
import { bareScope, bareScopesOf, isBareName, shortName } from '@/lib/domain/project'
import type { Workspace } from './workspace'

/** A hook moves no more than this. The others apply all the same, and follow at later starts. */
export const MAX_REFILED_BY_HOOK = 100

/** The checkout that holds a folder, for a caller that may store something in its project. */
export function notedCheckout(store: Store, folder: string): Checkout {
  const checkout = findCheckout(store, folder)
  if (!checkout.isNoted) noteCheckout({ store, checkout })
  return checkout
}

/** `limit` caps how many learnings are moved to the project's current name. */
export function noteCheckout({ store, checkout }: Workspace, limit = Infinity): void {
  const { db } = store
  const { project, repository } = checkout
  db.write(() => {
    const known = repository && knownAs(db, repository)
    const remote = repository?.remotes.main
    if (repository && known?.project !== project.name && isNamedOnPurpose(db, repository))
      makeRoomFor(store, project.name)
    const formerNames = (project.aliases ?? []).filter((alias) => isFormerName(db, alias, checkout))
    for (const name of formerNames)
      if (hasRecords(store, name)) refileRecords(store, name, project.name)
    saveCheckout(store, checkout, { project: project.name, chosen: Boolean(known?.chosen) })
    addAliases(db, project.name, project.aliases ?? [])
    gatherLearnings(store, checkout, formerNames, limit)
    if (known?.mark && remote && remote !== known.remote) noteNewRemote(store, known, remote)
    if (projectsToLink(db, checkout).length > 0) updateSyncState(db, { isLinkDue: true })
  })
  checkout.isNoted = true
}

/** The team's projects that this checkout belongs to, and that would link themselves. */
export function projectsToLink(db: Database, { project, repository }: Checkout): string[] {
  if (!isLoggedIn(db) || wasUnlinked(db, project.name) || otherServerOf(db, repository)) return []
  // A folder's name does not show that it holds the team's project of that name.
  const isNamed = (name: string): boolean =>
    !isBareName(name) ||
    (name === project.name && repository !== undefined && isNamedOnPurpose(db, repository))
  const teams = [project.name, ...(project.aliases ?? [])]
    .filter(isNamed)
    .flatMap((name) => teamProject(db, name) ?? [])
  return [...new Set(teams)].filter((name) => !hasLink(db, name) && !wasUnlinked(db, name))
}

/**
 * A repository without a remote may only happen to have the name of another project, such as one of
 * the team's. It then takes a new name, so that the two share nothing. Says whether it did.
 */
export function makeRoomFor(store: Store, name: string): boolean {
  const { db } = store
  if (!isBareName(name) || hasLink(db, name)) return false
  const holders = checkoutRoots(store, name).map(readRepository)
  if (holders.length === 0 || holders.some((each) => isNamedOnPurpose(db, each))) return false
  if (countLearnings(store, { scopes: [name], statuses: STATUSES, shared: true }) > 0) return false
  const taken = checkedOutProjects(store)
  const isTaken = (each: string): boolean => taken.includes(each) || Boolean(teamProject(db, each))
  renameProject(store, name, firstFreeName(name, isTaken))
  return true
}

/** Whether its project's name comes from a remote, its file or the user, and not from its folder. */
function isNamedOnPurpose(db: Database, repository: Repository): boolean {
  const { remotes, file } = repository
  return Boolean(remotes.main ?? file.project ?? knownAs(db, repository)?.chosen)
}

/** An alias can also be a project of its own, such as the one that this checkout was cloned from. */
function isFormerName(db: Database, alias: string, { project, repository }: Checkout): boolean {
  const teams = hasLink(db, alias) || !isBareName(alias) ? teamProject(db, alias) : undefined
  if (teams) return teams === project.name && !hasLink(db, alias)
  return !repository || !isHeldElsewhere(db, alias, repository)
}

/** A bare name from an import is the project's too, unless another project here ends in it. */
function gatherLearnings(
  store: Store,
  { project }: Checkout,
  formerNames: string[],
  limit: number,
) {
  const others = checkedOutProjects(store).filter((name) => name !== project.name)
  const bare = bareScopesOf(project).filter(
    (scope) =>
      scope !== bareScope(project.name) &&
      !others.some((name) => bareScope(shortName(name)) === scope),
  )
  let left = limit
  for (const scope of [...formerNames, ...bare]) {
    const withShared = formerNames.includes(scope)
    const most = Number.isFinite(left) ? left : -1
    left -= refileLearnings(store, scope, project.name, { limit: most, withShared })
  }
}

/**
 * The team hears of a linked project's first remote, and of a rename under the same owner. Any other
 * new remote may be a private copy, whose name stays here until the user says otherwise.
 */
function noteNewRemote(
  store: Store,
  { project, remote: before, chosen }: CheckoutRow,
  remote: string,
) {
  if (chosen || !isLinked(store.db, project) || teamProject(store.db, remote)) return
  const ownerOf = (name: string): string => name.slice(0, name.lastIndexOf('/'))
  if (before === null ? isBareName(project) : ownerOf(before) === ownerOf(remote))
    enqueue(store, { kind: 'projectNames', project, names: [remote] }, { scope: project })
  else addNotice(store, { key: `remote ${remote}` }, (words) => words.newRemote(remote, project))
}
