import { causeOf } from '@/hooks-client/machine/fault-log'
import type { Store } from '@/hooks-client/store/store'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { isRefusal } from '@/lib/domain/refusal'
import { DAY_MS } from '@/lib/domain/time'
import { refusal, ServerRefusal } from './http'

const FIRST_WAIT_MS = 5000
const MAX_WAIT_MS = 5 * 60_000
const LOCKED_OUT_WAIT_MS = 60 * 60_000
const MAX_ASKED_MS = DAY_MS / 2
/** Needs both many failures and a long time, so that a laptop that slept all weekend is not warned. */
const LONG_FAILING = { ms: DAY_MS, attempts: 10 }

/** Sets when to try again, and tells the user once if waiting will not help or has not helped. */
export function noteFailure(store: Store, error: unknown): void {
  const { db, clock } = store
  const { kind, sentence: cause } = isRefusal(error)
    ? error
    : refusal('unavailable', (words) => words.failedHere(causeOf(error)))
  const lockedOut = kind === 'unauthenticated' || kind === 'stale'
  const now = clock.now()
  db.write(() => {
    const earlier = readSyncState(db).failure
    const since = earlier?.since ?? now.toISOString()
    const count = (earlier?.count ?? 0) + 1
    // The jitter keeps a team's laptops from coming back all at once.
    const own = Math.min(FIRST_WAIT_MS * 2 ** (count - 1), MAX_WAIT_MS) * (1 + Math.random() / 4)
    const asked =
      error instanceof ServerRefusal ? Math.min(error.retryAfterMs ?? 0, MAX_ASKED_MS) : 0
    const retryAt = new Date(
      now.getTime() + Math.max(lockedOut ? LOCKED_OUT_WAIT_MS : own, asked),
    ).toISOString()
    updateSyncState(db, { failure: { since, count, cause, retryAt }, started: null })
    const long =
      count >= LONG_FAILING.attempts && now.getTime() - Date.parse(since) >= LONG_FAILING.ms
    if (!lockedOut && !long) return
    const trouble = lockedOut ? 'lockedOut' : 'failing'
    addNotice(store, { key: `trouble ${trouble}` }, (words, language) =>
      words[trouble](cause[language]),
    )
  })
}
