// Starts syncs that nobody waits for. Hooks load this file, so it loads next to nothing.
import { startDetached } from '@/hooks-client/machine/detached'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import type { Store } from '@/hooks-client/store/store'
import { isLoggedIn } from '@/hooks-client/store/sync/links'
import { hasSendable } from '@/hooks-client/store/sync/queue'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { DAY_MS } from '@/lib/domain/time'

const PULL_EVERY_MS = 30_000
const POLL_EVERY_MS = 10_000
/** A sync that was started and never reported back holds up the next one for this long. */
const START_HOLDS_MS = 30_000

/** Counts alone normally wait for the next pull. `flush` sends them now, as at a session's end. */
interface Urgency {
  flush?: boolean
}

export function isBackingOff({ db, clock }: Store): boolean {
  const { failure } = readSyncState(db)
  const wait = failure ? Date.parse(failure.retryAt) - clock.now().getTime() : 0
  // A longer wait means that the clock was set back.
  return wait > 0 && wait <= DAY_MS
}

/** A login that the user made comes first. One from the environment lasts while that is set. */
export function loginSource({ db }: Store): 'stored' | 'environment' | null {
  if (isLoggedIn(db) && !readSyncState(db).account?.environment) return 'stored'
  return environmentLogin() ? 'environment' : null
}

export function isSyncDue(store: Store, { flush = false }: Urgency = {}): boolean {
  const { db, clock } = store
  if (!loginSource(store) || isBackingOff(store)) return false
  const { started, lastSync, isLinkDue } = readSyncState(db)
  const within = (time: string | null, ms: number): boolean =>
    time !== null && Math.abs(clock.now().getTime() - Date.parse(time)) < ms
  if (within(started, START_HOLDS_MS)) return false
  if (isLinkDue || !within(lastSync, PULL_EVERY_MS)) return true
  return hasSendable(db, { withCounts: flush })
}

/** Starts a detached `lehrgeld sync --background` if one is due. Of many callers, one starts it. */
export function syncInBackground(store: Store, urgency: Urgency = {}): void {
  if (!isSyncDue(store, urgency)) return
  const first = store.db.write(() => {
    if (!isSyncDue(store, urgency)) return false
    updateSyncState(store.db, { started: store.clock.now().toISOString() })
    return true
  })
  if (first) startDetached(['sync', '--background'])
}

/** For a process that lives as long as a session. Gives the function that stops it. */
export function keepSyncing(store: () => Store, onError: (error: unknown) => void): () => void {
  const timer = setInterval(() => {
    try {
      syncInBackground(store())
    } catch (error) {
      onError(error)
    }
  }, POLL_EVERY_MS).unref()
  return () => clearInterval(timer)
}
