import { makeRoomFor, noteCheckout } from '@/hooks-client/learnings/checkouts'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { type Checkout } from '@/hooks-client/machine/checkout'
import { checkedOutProjects } from '@/hooks-client/store/learnings/checkouts'
import { findStored } from '@/hooks-client/store/learnings/find'
import { isFromEarlierLogin, share, shareAllDue } from '@/hooks-client/store/learnings/sharing'
import { findCheckout, knownAs } from '@/hooks-client/store/projects/identify'
import {
  addAliases,
  dropAlias,
  firstFreeName,
  isHeldElsewhere,
  saveCheckout,
  teamProject,
  teamProjects,
} from '@/hooks-client/store/projects/names'
import { refileLearnings, refileRecords } from '@/hooks-client/store/projects/refile'
import type { Store } from '@/hooks-client/store/store'
import { addLink, hasLink, linkOf, unlinkProject } from '@/hooks-client/store/sync/links'
import { enqueue } from '@/hooks-client/store/sync/outbox'
import { isApproved, type Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import {
  bareScopesOf,
  cleanProject,
  isBareName,
  isProjectName,
  type Project,
} from '@/lib/domain/project'
import { normaliseRemote } from '@/lib/domain/remote'
import { refusal } from './http'

const MAX_PROJECTS_NAMED = 10

/** Gives the number of learnings that are now offered to the team. */
export function linkProject(store: Store, project: Project): number {
  const { db } = store
  return db.write(() => {
    for (const scope of bareScopesOf(project)) refileLearnings(store, scope, project.name)
    addLink(db, project)
    return shareAllDue(store)
  })
}

export interface Linked {
  project: string
  offered: number
  /** The team's project that has this folder's name, and that may or may not be the same. */
  namesake?: string
}

/** Links the checkout's own project, and tells the team the names that its remotes give it. */
export function linkCheckout({ store, checkout }: Workspace): Linked {
  const { db } = store
  return db.write(() => {
    noteCheckout({ store, checkout })
    const { name } = checkout.project
    const namesake = teamProject(db, name) !== undefined && makeRoomFor(store, name)
    const { project, repository } = findCheckout(store, checkout.root)
    const offered = linkProject(store, project)
    const isChosen = repository && knownAs(db, repository)?.chosen
    const names = (isChosen ? [] : (repository?.remotes.shared ?? [])).filter(
      (each) => !teamProject(db, each),
    )
    if (names.length > 0)
      enqueue(
        store,
        { kind: 'projectNames', project: project.name, names },
        { scope: project.name },
      )
    return { project: project.name, offered, ...(namesake && { namesake: name }) }
  })
}

/** From now on the checkout holds the project that the user named. Its remotes stay unmentioned. */
export function chooseProject({ store, checkout }: Workspace, given: string): Checkout {
  const { db } = store
  const { root, project, repository } = checkout
  const name = projectCalled(store, given)
  return db.write(() => {
    noteCheckout({ store, checkout })
    if (name !== project.name && teamProject(db, name)) makeRoomFor(store, name)
    // What it learned so far comes along, unless that belongs to a project which stays.
    const stays =
      hasLink(db, project.name) || (!isBareName(project.name) && teamProject(db, project.name))
    const isAlone = repository && !isHeldElsewhere(db, project.name, repository)
    dropAlias(db, name)
    if (name !== project.name && !stays && isAlone) {
      refileRecords(store, project.name, name)
      addAliases(db, name, [project.name])
    }
    saveCheckout(store, checkout, { project: name, chosen: true })
    const chosen = findCheckout(store, root)
    noteCheckout({ store, checkout: chosen })
    return chosen
  })
}

/** The checkout leaves its project, and starts one that is named after its own remote or folder. */
export function separateCheckout({ store, checkout }: Workspace): string {
  const { db } = store
  const { project, repository } = checkout
  const taken = [project.name, ...checkedOutProjects(store)]
  const isTaken = (name: string): boolean => taken.includes(name) || Boolean(teamProject(db, name))
  const [origin] = repository?.remotes.shared ?? []
  const name = origin && !isTaken(origin) ? origin : firstFreeName(project.folderName, isTaken)
  db.write(() => {
    dropAlias(db, name)
    saveCheckout(store, checkout, { project: name, chosen: true })
    unlinkProject(store, name)
  })
  return name
}

/** A full name or an address may be new. A bare name must be a known project's, or the end of one. */
function projectCalled(store: Store, given: string): string {
  const { db } = store
  const name = cleanProject(given) ?? ''
  if (!isProjectName(name)) throw refusal('invalid', (words) => words.noProjectName(given))
  const exact = teamProject(db, name)
  if (exact) return exact
  const known = [...new Set([...teamProjects(db), ...checkedOutProjects(store)])]
  const lower = name.toLowerCase()
  const ending = (among: string[]) =>
    among.filter((each) => `/${each}`.toLowerCase().endsWith(`/${lower}`))
  const [only, ...more] =
    [ending(teamProjects(db)), ending(known)].find(({ length }) => length > 0) ?? []
  if (only && more.length === 0) return only
  if (only) throw refusal('ambiguous', (words) => words.severalProjects(given, [only, ...more]))
  if (/^[^/]+\.[^/]+\/./.test(name)) return normaliseRemote(`https://${name}`)
  throw refusal('not_found', (words) =>
    words.unknownProject(given, known.slice(0, MAX_PROJECTS_NAMED)),
  )
}

/** For a global learning from a project that is not linked, which otherwise stays on the laptop. */
export function shareOnRequest(store: Store, name: string): Learning {
  return store.db.write(() => {
    const stored = findStored(store, name)
    const { learning } = stored
    if (stored.shared) return learning
    if (isFromEarlierLogin(store.db, learning.id))
      throw refusal('invalid', (words) => words.fromEarlierLogin(learning.slug))
    if (!isApproved(learning)) throw refusal('invalid', (words) => words.notApproved(learning.slug))
    if (linkOf(store.db, scopeOf(learning)) === null) {
      throw refusal('invalid', (words) => words.notLinked(learning.slug, learning.project ?? ''))
    }
    return share(store, stored).learning
  })
}
