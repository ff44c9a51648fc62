// Whether the server hands out a newer client. Hooks load this file, so it loads next to nothing.
import type { Database } from '@/hooks-client/store/db/database'
import { meta } from '@/hooks-client/store/db/meta'
import type { Store } from '@/hooks-client/store/store'
import { isLoggedIn } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import type { Language } from '@/lib/domain/content/content'
import { noticeWords } from '@/lib/i18n/sync/notices'
import { isNewer, VERSION_FORM } from '@/lib/protocol/client-package'
import { version } from '@/package.json'

/** The server's version as of the last sync, if it is newer than this client. */
export function dueUpgrade(db: Database): string | null {
  const theirs = readSyncState(db).serverVersion ?? ''
  return VERSION_FORM.test(theirs) && isNewer(theirs, version) && isLoggedIn(db) ? theirs : null
}

/** For a session's start, at most once a day. */
export function takeUpgradeNotice({ db, clock }: Store, language: Language): string[] {
  const due = dueUpgrade(db)
  const today = clock.now().toISOString().slice(0, 10)
  if (!due || meta.upgradeMentionedOn.get(db) === today) return []
  db.write(() => meta.upgradeMentionedOn.set(db, today))
  return [noticeWords[language].upgradeDue(due, version)]
}
