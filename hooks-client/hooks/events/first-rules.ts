// The one case in which a hook waits for the network: a fresh container has no rules yet.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { isLinked } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { loginSource, syncInBackground } from '@/hooks-client/sync/background'
import { prepareFirstSync } from '@/hooks-client/sync/first-sync'
import { guardsOffWords } from '@/lib/i18n/agent/guards-off'

/** The hosts end a hook after ten seconds. The sync goes on in the background. */
const MAX_WAIT_MS = 6000
const POLL_MS = 40

export async function awaitFirstRules(hook: Hook): Promise<void> {
  const { store } = hook
  if (loginSource(store) !== 'environment') return
  const words = guardsOffWords[hook.language]
  if (prepareFirstSync(hook)) {
    const before = readSyncState(store.db)
    syncInBackground(store)
    const deadline = performance.now() + MAX_WAIT_MS
    // After a failure, no later start waits again.
    for (let state = before; !state.failure && state.lastSync === before.lastSync;) {
      if (performance.now() > deadline) break
      await sleep(POLL_MS)
      state = readSyncState(store.db)
    }
    hook.forgetCheckout()
    const { failure, lastSync } = readSyncState(store.db)
    if (lastSync === before.lastSync)
      return void hook.notices.push(
        words.noRules(failure?.cause[hook.language] ?? words.stillLoading),
      )
  }
  const { name } = hook.checkout.project
  if (!isLinked(store.db, name))
    hook.tellOnce(`not linked ${name}`, words.noRules(words.notLinked(name)))
}
