// Which project a folder holds. It only reads, so a hook can ask about any folder.
import { existsSync } from 'node:fs'
import { readRepository, type Checkout, type Repository } from '@/hooks-client/machine/checkout'
import type { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import { hasLink } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { isBareName, shortName } from '@/lib/domain/project'
import {
  aliasesOf,
  firstFreeName,
  isHeldElsewhere,
  isOwnProject,
  otherHolders,
  rowsAbout,
  successorOf,
  teamProject,
  type CheckoutRow,
} from './names'

/** The checkout that holds a folder. `noteCheckout` stores what is new about it. */
export function findCheckout({ db }: Store, folder: string): Checkout {
  const repository = readRepository(folder)
  const { root, folderName, mark, remotes } = repository
  const known = knownAs(db, repository)
  const name = nameOf(db, repository, known)
  const stored = aliasesOf(db, name)
  const former =
    known && known.project !== name ? [known.project, ...aliasesOf(db, known.project)] : []
  const aliases = new Set([...stored, ...former, ...(known?.chosen ? [] : remotes.names)])
  aliases.delete(name)
  const namesakes = [...new Set([shortName(name), folderName])].filter(
    (bare) => !isAmong(bare, [name, ...aliases]) && isOwnProject(db, bare),
  )
  const isNoted =
    known?.root === root &&
    known.project === name &&
    known.mark === mark &&
    known.remote === remotes.main &&
    aliases.size === stored.length
  const project = { name, folderName, aliases: [...aliases], namesakes }
  return { root, project, repository, isNoted }
}

/** What was last stored about this repository. Another one may have taken over its folder since. */
export function knownAs(db: Database, repository: Repository): CheckoutRow | undefined {
  const { mark, remotes, createdAt } = repository
  return rowsAbout(db, repository).find((row) => {
    if (row.mark !== null) return row.mark === mark || row.remote === remotes.main
    // A folder that had no repository, or a row from release 0.1.0.
    const hasSameName = isBareName(row.project) || remotes.names.includes(row.project)
    return (
      hasSameName || row.chosen || mark === null || (createdAt !== null && createdAt < row.seenAt)
    )
  })
}

/** The server that the checkout's own file names, if this machine is logged in to another. */
export function otherServerOf(db: Database, repository?: Repository): string | undefined {
  const server = repository?.file.server
  const own = server && readSyncState(db).account?.url
  return own && own !== server ? server : undefined
}

function nameOf(db: Database, repository: Repository, known?: CheckoutRow): string {
  const { file, remotes } = repository
  if (known?.chosen) return known.project
  if (file.project && !otherServerOf(db, repository))
    return teamProject(db, file.project) ?? file.project
  // A bare name says nothing about whose repository it is, unless this one was linked under it.
  const isKept = known && (!isBareName(known.project) || hasLink(db, known.project))
  for (const name of [...remotes.names, ...(isKept ? [known.project] : [])]) {
    const teams = teamProject(db, name)
    if (teams) return teams
  }
  if (known && (remotes.main === null || remotes.main === known.remote)) return known.project
  if (remotes.main === null) return unusedFolderName(db, repository)
  const shared = [remotes.main, ...remotes.names].find((name) =>
    isHeldElsewhere(db, name, repository),
  )
  return shared ?? (known ? undefined : successorOf(db, remotes.main)) ?? remotes.main
}

/** A deleted repository keeps its name, and a folder without git that is gone was probably moved. */
function unusedFolderName(db: Database, repository: Repository): string {
  return firstFreeName(repository.folderName, (name) => {
    const holders = otherHolders(db, name, repository)
    return (
      holders.some(({ mark, root }) => mark !== null || existsSync(root)) ||
      (holders.length === 0 && successorOf(db, name) !== undefined)
    )
  })
}

function isAmong(name: string, names: string[]): boolean {
  return names.some((each) => each.toLowerCase() === name.toLowerCase())
}
