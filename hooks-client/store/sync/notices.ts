import type { Store } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import { noticeWords } from '@/lib/i18n/sync/notices'
import { updateSyncState } from './state'

const MAX_AT_ONCE = 3
export const NOTICE_DAYS = 60

/** Keeps something to tell the user. A key is told only once. */
export function addNotice(
  { db, clock }: Store,
  { key, learningId }: { key: string; learningId?: string | null },
  say: (words: (typeof noticeWords)[Language], language: Language) => string,
): void {
  db.run(
    'INSERT OR IGNORE INTO sync_notices (key, learning_id, at, de, en) VALUES (?, ?, ?, ?, ?)',
    key,
    learningId ?? null,
    clock.now().toISOString(),
    say(noticeWords.de, 'de'),
    say(noticeWords.en, 'en'),
  )
}

/** What the user has not been told yet, a few sentences at most. They then count as told. */
export function takeNotices({ db }: Store, language: Language): string[] {
  const untold = (): string[] =>
    db
      .all<Record<Language, string>>(
        'SELECT de, en FROM sync_notices WHERE told = 0 ORDER BY rowid',
      )
      .map((notice) => notice[language])
  if (untold().length === 0) return []
  return db.write(() => {
    const all = untold()
    db.run('UPDATE sync_notices SET told = 1 WHERE told = 0')
    if (all.length <= MAX_AT_ONCE) return all
    return [...all.slice(-MAX_AT_ONCE), noticeWords[language].more(all.length - MAX_AT_ONCE)]
  })
}

/** Latest first, whether told or not. */
export function latestNotices({ db }: Store, language: Language, limit: number): string[] {
  return db
    .all<Record<Language, string>>(
      'SELECT de, en FROM sync_notices ORDER BY rowid DESC LIMIT ?',
      limit,
    )
    .map((notice) => notice[language])
}

/** Removes notices about failures that are over, so that the next failure is reported again. */
export function forgetFailures({ db }: Store): void {
  updateSyncState(db, { failure: null })
  db.run(`DELETE FROM sync_notices WHERE key IN ('trouble lockedOut', 'trouble failing')`)
}
