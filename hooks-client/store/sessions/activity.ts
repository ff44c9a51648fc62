// What the sessions add up to, and how they are kept from piling up.
import { field } from '@/hooks-client/store/db/json'
import { meta } from '@/hooks-client/store/db/meta'
import type { SessionTotals } from '@/hooks-client/store/db/meta-values'
import type { Store } from '@/hooks-client/store/store'
import { addDays } from '@/lib/domain/time'
import { parseSession, SEEN_BY_HOOKS, type Session } from './session'

const SESSIONS_KEPT = 1000
const DAYS_KEPT = 90

interface HookActivity extends SessionTotals {
  /** `null` if no hook has ever run. */
  lastRun: string | null
  /** When the latest session with a correction was last active. */
  lastCorrection: string | null
}

const COUNTS =
  'count(*) AS sessions, total(corrections) AS corrections, total(captured) AS captured'

export function hookActivity(store: Store): HookActivity {
  const kept = store.db.get<HookActivity>(
    `SELECT ${COUNTS}, max(seen_at) FILTER (WHERE ${SEEN_BY_HOOKS}) AS lastRun,
       max(seen_at) FILTER (WHERE corrections > 0) AS lastCorrection FROM sessions`,
  )!
  return {
    ...withForgotten(store, kept),
    lastRun: kept.lastRun,
    lastCorrection: kept.lastCorrection,
  }
}

/** Latest first. */
export function recentSessions({ db }: Store, limit: number): Session[] {
  return db
    .all<{ data: string }>('SELECT data FROM sessions ORDER BY seen_at DESC LIMIT ?', limit)
    .flatMap(({ data }) => parseSession(data) ?? [])
}

/** Old sessions go, with all that belongs to them. Only their counts stay. */
export function forgetOldSessions(store: Store): void {
  const { db, clock } = store
  const oldest = addDays(clock.now().toISOString(), -DAYS_KEPT)
  const old = `FROM sessions WHERE seen_at < ?1 OR rowid <= (SELECT max(rowid) FROM sessions) - ${SESSIONS_KEPT}
     AND seen_at < ?2`
  // However many sessions came after it, one that is still at work stays.
  const values = [oldest, addDays(clock.now().toISOString(), -1)]
  const gone = db.get<SessionTotals>(`SELECT ${COUNTS} ${old}`, ...values)!
  if (gone.sessions === 0) return
  db.write(() => {
    meta.oldSessions.set(db, withForgotten(store, gone))
    db.run(`DELETE FROM deliveries WHERE session_id IN (SELECT id ${old})`, ...values)
    db.run(`DELETE ${old}`, ...values)
    db.run('DELETE FROM overrides WHERE granted_at < ?', oldest)
  })
}

function withForgotten({ db }: Store, counts: SessionTotals): SessionTotals {
  const forgotten = meta.oldSessions.get(db)
  return {
    sessions: counts.sessions + (forgotten.sessions ?? 0),
    corrections: counts.corrections + (forgotten.corrections ?? 0),
    captured: counts.captured + (forgotten.captured ?? 0),
  }
}

export function hasSession({ db }: Store, id: string): boolean {
  return db.get('SELECT 1 FROM sessions WHERE id = ?', id) !== undefined
}

export function latestSessionIn(store: Store, project: string): Session | null {
  return latestSession(store, `project = ? AND ${SEEN_BY_HOOKS}`, project)
}

/** The session whose hook saw this call of one of our tools. */
export function sessionThatAnnounced(store: Store, callId: string): Session | null {
  return latestSession(
    store,
    `? IN (SELECT value ->> 'id' FROM json_each(${field('ownCalls')}))`,
    callId,
  )
}

function latestSession({ db }: Store, condition: string, value: string): Session | null {
  const sql = `SELECT data FROM sessions WHERE ${condition} ORDER BY seen_at DESC LIMIT 1`
  return parseSession(db.get<{ data: string }>(sql, value)?.data)
}
