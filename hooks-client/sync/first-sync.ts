// With a login from the environment, nobody has run the first sync. Whatever comes first does it.
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { digest } from '@/hooks-client/machine/digest'
import { environmentLogin, type EnvironmentLogin } from '@/hooks-client/machine/environment-login'
import { isLoggedIn } from '@/hooks-client/store/sync/links'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { loginSource } from './background'

export function environmentDigest({ url, token }: EnvironmentLogin): string {
  return digest(`${url} ${token}`)
}

/** Says whether the team's rules for this checkout have yet to arrive, and prepares their sync. */
export function prepareFirstSync(workspace: Workspace): boolean {
  const { store } = workspace
  const login = environmentLogin()
  if (!login || loginSource(store) !== 'environment') return false
  // The sync links the checkouts that the store knows.
  if (!workspace.checkout.isNoted) noteCheckout(workspace)
  const triedEnvironment = environmentDigest(login)
  // What failed with other variables says nothing about these.
  if (readSyncState(store.db).triedEnvironment !== triedEnvironment)
    updateSyncState(store.db, { triedEnvironment, lastSync: null, failure: null, started: null })
  const { lastSync, isLinkDue } = readSyncState(store.db)
  if (lastSync === null) return true
  if (isLoggedIn(store.db)) return isLinkDue
  // The variables outlast a logout.
  updateSyncState(store.db, { lastSync: null })
  return true
}
