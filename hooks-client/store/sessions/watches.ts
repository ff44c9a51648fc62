// Each delivery is watched until it ends, and it ends once. Call the writers inside a transaction.
import type { SqlValue } from '@/hooks-client/store/db/database'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import type { Outcome } from '@/lib/domain/effect/outcome'
import { happened } from '@/lib/domain/learning/happened'
import type { Delivery, Listener } from './deliveries'

const WATCHES_KEPT = 10_000
const PRUNED_EVERY = 200
/** In a long session, older deliveries than these are no longer judged. */
const MAX_WATCHED = 25

export interface Watch extends Listener {
  id: number
  learningId: string
  mode: Delivery['mode']
  occasion: string
  read: 0 | 1
}

/** Begins to watch a delivery, which takes the place of that learning's earlier one. */
export function watch(
  store: Store,
  delivery: Delivery,
  { occasion, read }: { occasion: string; read: boolean },
): void {
  const { db, clock } = store
  const { sessionId, agentId, learning, moment, mode } = delivery
  for (const earlier of openWatches(
    store,
    sessionId,
    'agent_id = ? AND learning_id = ?',
    agentId,
    learning.id,
  )) {
    // A fix is delivered by its error, so that error has come back.
    endWatch(store, earlier, moment === 'error' && earlier.read ? 'repeated' : 'unknown')
  }
  // A guard's delivery has ended already: it blocked.
  if (mode === 'guard') return
  const { rowId } = db.run(
    'INSERT INTO watches VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, 0, ?)',
    sessionId,
    agentId,
    learning.id,
    mode,
    occasion,
    Number(read),
    clock.now().toISOString(),
  )
  if (rowId % PRUNED_EVERY === 0) db.run('DELETE FROM watches WHERE id <= ?', rowId - WATCHES_KEPT)
}

/**
 * The open watches that tool calls and corrections can end. Watches on error fixes are ended by
 * error memory.
 */
export function watchesOn(store: Store, { sessionId, agentId }: Listener): Watch[] {
  return openWatches(store, sessionId, `agent_id = ? AND manner IN ('note', 'hold')`, agentId)
}

/** Latest first. */
function openWatches(
  { db }: Store,
  sessionId: string,
  where = 'true',
  ...values: SqlValue[]
): Watch[] {
  return db.all<Watch>(
    `SELECT id, session_id AS sessionId, agent_id AS agentId, learning_id AS learningId, manner AS mode,
       occasion, read
     FROM watches WHERE session_id = ? AND outcome IS NULL AND ${where} ORDER BY id DESC LIMIT ${MAX_WATCHED}`,
    sessionId,
    ...values,
  )
}

/** Of hooks that run side by side, only the first ends it. */
export function endWatch(store: Store, ended: Watch, outcome: Outcome | 'blocked'): void {
  const { db, clock } = store
  const sql = `UPDATE watches SET outcome = ?, occasion = '' WHERE id = ? AND outcome IS NULL`
  if (db.run(sql, outcome, ended.id).changes === 0 || outcome === 'unknown') return
  const learning = storedById(db, ended.learningId)?.learning
  if (!learning) return
  // An error's fix is rated as helped or failed, and a hold itself invites the repeat.
  const moves =
    outcome !== 'blocked' &&
    learning.content.errorSignature === null &&
    !(ended.mode === 'hold' && outcome === 'repeated') &&
    !db.get(
      'SELECT 1 FROM watches WHERE session_id = ? AND learning_id = ? AND moved',
      ended.sessionId,
      learning.id,
    )
  if (moves) db.run('UPDATE watches SET moved = 1 WHERE id = ?', ended.id)
  changeLearning(store, learning.id, [happened(outcome, clock, moves ? {} : { countOnly: true })])
}

/** Whether the end of a batch changes anything; most do not, and then take no lock. */
export function hasUnread(store: Store, { sessionId, agentId }: Listener): boolean {
  return openWatches(store, sessionId, 'agent_id = ? AND NOT read', agentId).length > 0
}

/** Marks all deliveries as read, since the model is about to answer. */
export function markRead({ db }: Store, { sessionId, agentId }: Listener): void {
  const sql =
    'UPDATE watches SET read = 1 WHERE session_id = ? AND outcome IS NULL AND agent_id = ? AND NOT read'
  db.run(sql, sessionId, agentId)
}

/** The next attempt worked after this fix was offered. */
export function endAsFollowed(
  store: Store,
  { sessionId, agentId }: Listener,
  learningId: string,
): void {
  for (const open of openWatches(
    store,
    sessionId,
    'agent_id = ? AND learning_id = ?',
    agentId,
    learningId,
  )) {
    endWatch(store, open, 'followed')
  }
}

/** An agent that no longer has a text cannot be said to follow or ignore it. A hold stays in force. */
export function stopWatching({ db }: Store, { sessionId, agentId }: Listener): void {
  db.run(
    `UPDATE watches SET outcome = 'unknown', occasion = ''
     WHERE session_id = ? AND outcome IS NULL AND agent_id = ? AND manner <> 'hold'`,
    sessionId,
    agentId,
  )
}

/** At a session's end: a held call that never came again was stopped for good. */
export function endHolds(store: Store, sessionId: string): void {
  for (const held of openWatches(store, sessionId, `manner = 'hold'`))
    endWatch(store, held, 'blocked')
}

/** The user had to teach it again. That is one repeat a session, however it was noticed. */
export function countRepeatOnce(store: Store, sessionId: string, learningId: string): void {
  const { db, clock } = store
  const counted = `SELECT 1 FROM watches WHERE session_id = ? AND outcome = 'repeated' AND learning_id = ?`
  if (db.get(counted, sessionId, learningId)) return
  db.run(
    `INSERT INTO watches VALUES (NULL, ?, '', ?, 'note', '', 0, 'repeated', 0, ?)`,
    sessionId,
    learningId,
    clock.now().toISOString(),
  )
  // The agent may never have received the learning, so its confidence is not lowered.
  changeLearning(store, learningId, [happened('repeated', clock, { countOnly: true })])
}

/** After compaction every note may come again. */
export function forgetContext(store: Store, { sessionId, agentId }: Listener): void {
  stopWatching(store, { sessionId, agentId })
  store.db.run(
    'UPDATE deliveries SET in_context = 0 WHERE session_id = ? AND agent_id = ? AND in_context = 1',
    sessionId,
    agentId,
  )
}
