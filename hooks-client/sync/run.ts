import { setTimeout as sleep } from 'node:timers/promises'
import { logFault } from '@/hooks-client/machine/fault-log'
import { tryLock, withLock } from '@/hooks-client/store/db/lock'
import { replaceTeamProjects } from '@/hooks-client/store/projects/names'
import type { Store } from '@/hooks-client/store/store'
import { forgetFailures } from '@/hooks-client/store/sync/notices'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { isRefusal } from '@/lib/domain/refusal'
import { syncReply } from '@/lib/protocol/sync'
import { PROTOCOL_VERSION, SYNC_PATH } from '@/lib/protocol/sync-terms'
import { version } from '@/package.json'
import { isBackingOff, loginSource } from './background'
import { requireServer } from './credentials'
import { noteFailure } from './failures'
import { callServer, ServerRefusal, type Server } from './http'
import { logInFromEnvironment } from './login'
import { runSyncRounds, type SyncProgress, type Transport } from './round'

/** We wait for a Retry-After up to this long. A longer one ends the sync. */
const SAT_OUT = { times: 2, ms: 5000 }

interface Watcher {
  onWait?(): void
  onProgress?(progress: SyncProgress): void
}

/** Waits for a running sync, then runs its own. */
export function syncNow(store: Store, watcher: Watcher = {}): Promise<SyncProgress> {
  return withLock(() => attempt(store, watcher), watcher.onWait)
}

/** Gives way to a running sync and to the back-off. A failure shows in `status`. */
export async function syncQuietly(store: Store): Promise<void> {
  const free = tryLock()
  if (!free) return
  try {
    if (loginSource(store) && !isBackingOff(store)) await attempt(store, {})
  } catch (error) {
    if (!isRefusal(error)) logFault('sync', error)
  } finally {
    free()
  }
}

/** Fetches the list of the team's projects alone, for a link. Without the server the last list serves. */
export async function fetchTeamProjects({ db }: Store): Promise<void> {
  const request = { protocol: PROTOCOL_VERSION, clientVersion: version, cursor: null } as const
  try {
    const reply = await transportTo(requireServer(db))({
      ...request,
      operations: [],
      pull: [],
      awaiting: [],
    })
    const list = reply.status === 'ok' && reply.projects?.list
    if (list) db.write(() => replaceTeamProjects(db, list))
  } catch (error) {
    if (!isRefusal(error)) throw error
  }
}

async function attempt(store: Store, { onProgress }: Watcher): Promise<SyncProgress> {
  const { db, clock } = store
  try {
    await logInFromEnvironment(store)
    const progress = await runSyncRounds(store, transportTo(requireServer(db)), onProgress)
    db.write(() => {
      forgetFailures(store)
      updateSyncState(db, { lastSync: clock.now().toISOString(), started: null })
    })
    return progress
  } catch (error) {
    if (loginSource(store)) noteFailure(store, error)
    throw error
  }
}

export function transportTo(server: Server): Transport {
  return async (body) => {
    for (let waits = 0; ; waits++) {
      try {
        return await callServer(server, { method: 'POST', path: SYNC_PATH, body }, syncReply)
      } catch (error) {
        const wait = error instanceof ServerRefusal ? error.retryAfterMs : null
        if (wait === null || wait > SAT_OUT.ms || waits === SAT_OUT.times) throw error
        await sleep(wait)
      }
    }
  }
}
