// What waits for a reviewer, as of the last sync. Hooks load this file, so it loads next to nothing.
import type { Database } from '@/hooks-client/store/db/database'
import { meta } from '@/hooks-client/store/db/meta'
import type { Store } from '@/hooks-client/store/store'
import { isLoggedIn } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import type { Language } from '@/lib/domain/content/content'
import { DAY_MS } from '@/lib/domain/time'
import { inboxLineWords } from '@/lib/i18n/sync/inbox'

export interface Waiting {
  count: number
  kinds: Record<string, number>
  url: string
}

/** Null unless the user is logged in and reviews. */
export function waitingInInbox(db: Database): Waiting | null {
  const { inbox: kinds, account } = readSyncState(db)
  if (!kinds || !account || !isLoggedIn(db)) return null
  const count = Object.values(kinds).reduce((sum, each) => sum + each, 0)
  return { count, kinds, url: `${account.url}/inbox` }
}

/** Such as "2 new learnings, 1 contradiction". */
export function waitingInWords({ count, kinds }: Waiting, language: Language): string {
  const words = inboxLineWords[language]
  const { publish = 0, conflict = 0 } = kinds
  const others = count - publish - conflict
  return [
    publish && words.learnings(publish),
    conflict && words.conflicts(conflict),
    others && words.others(others),
  ]
    .filter(Boolean)
    .join(', ')
}

/** For a session's start, at most once in 24 hours. */
export function takeInboxNotice({ db, clock }: Store, language: Language): string[] {
  const now = clock.now()
  const isDue = () => Math.abs(+now - +new Date(meta.inboxMentionedAt.get(db) ?? 0)) >= DAY_MS
  const waiting = waitingInInbox(db)
  if (!waiting?.count || !isDue()) return []
  return db.write(() => {
    // Two sessions can start at once.
    if (!isDue()) return []
    meta.inboxMentionedAt.set(db, now.toISOString())
    return [inboxLineWords[language].atStart(waitingInWords(waiting, language), waiting.url)]
  })
}
