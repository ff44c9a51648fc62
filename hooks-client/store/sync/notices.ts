import type { Store } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import { approvalWords } from '@/lib/i18n/sync/approvals'
import { noticeWords } from '@/lib/i18n/sync/notices'
import { updateSyncState } from './state'

const MAX_AT_ONCE = 3
export const NOTICE_DAYS = 60
/** Begins the key of an approval. Approvals are counted apart, so that many of them hide nothing else. */
export const APPROVAL_KEY = 'approval '

type Row = Record<Language | 'key', string>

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
  const untold = () =>
    db.all<Row>('SELECT key, de, en FROM sync_notices WHERE told = 0 ORDER BY rowid')
  if (untold().length === 0) return []
  return db.write(() => {
    const rows = untold()
    db.run('UPDATE sync_notices SET told = 1 WHERE told = 0')
    const isApproval = ({ key }: Row) => key.startsWith(APPROVAL_KEY)
    const approvals = rows.filter(isApproval).map((row) => row[language])
    const others = rows.filter((row) => !isApproval(row)).map((row) => row[language])
    return [
      ...(approvals.length > MAX_AT_ONCE
        ? [approvalWords[language].several(approvals.length)]
        : approvals),
      ...others.slice(-MAX_AT_ONCE),
      ...(others.length > MAX_AT_ONCE
        ? [noticeWords[language].more(others.length - MAX_AT_ONCE)]
        : []),
    ]
  })
}

/** Latest first, whether told or not. Approvals come last. */
export function latestNotices({ db }: Store, language: Language, limit: number): string[] {
  const newest = (match: 'LIKE' | 'NOT LIKE', count: number) =>
    db.all<Row>(
      `SELECT key, de, en FROM sync_notices WHERE key ${match} ? ORDER BY rowid DESC LIMIT ?`,
      `${APPROVAL_KEY}%`,
      count,
    )
  return [...newest('NOT LIKE', limit), ...newest('LIKE', MAX_AT_ONCE)].map((row) => row[language])
}

/** Removes notices about failures that are over, so that the next failure is reported again. */
export function forgetFailures({ db }: Store): void {
  updateSyncState(db, { failure: null })
  db.run(`DELETE FROM sync_notices WHERE key IN ('trouble lockedOut', 'trouble failing')`)
}
