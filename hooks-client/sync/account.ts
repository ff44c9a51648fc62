// What logging in and out does to the store. No learning is ever removed by it.
import type { Account } from '@/hooks-client/store/db/meta-values'
import { shareAllDue } from '@/hooks-client/store/learnings/sharing'
import type { Store } from '@/hooks-client/store/store'
import { pauseLinks, resumeLinks } from '@/hooks-client/store/sync/links'
import { forgetFailures } from '@/hooks-client/store/sync/notices'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { forgetAccount } from '@/hooks-client/store/sync/unconfirmed'

/**
 * The same person keeps their sync state, even at a new address. For anyone else, projects must be
 * linked again.
 */
export function enterAccount(store: Store, account: Account): void {
  const { db } = store
  db.write(() => {
    const last = readSyncState(db).account
    if (last && last.personId !== account.personId) forgetAccount(db)
    resumeLinks(db)
    updateSyncState(db, { account, access: 'write', inbox: null, lastSync: null })
    forgetFailures(store)
    shareAllDue(store)
  })
}

export function leaveAccount(store: Store): void {
  store.db.write(() => {
    pauseLinks(store.db)
    forgetFailures(store)
  })
}
