// What each session's agents were given.
import type { Store } from '@/hooks-client/store/store'
import type { Moment } from '@/lib/domain/delivery/moments'
import type { DeliveryMode } from '@/lib/domain/delivery/wording'
import type { Learning } from '@/lib/domain/learning/learning'

const DELIVERIES_KEPT = 20_000
const PRUNED_EVERY = 200

export interface Listener {
  sessionId: string
  /** Empty for the main agent. */
  agentId: string
}

export interface Delivery extends Listener {
  learning: Learning
  moment: Moment
  /** `overridden`: the guard would have stopped the call, but the user let it through. */
  mode: DeliveryMode | 'overridden'
  call?: { tool: string; id: string }
}

export function addDelivery({ db, clock }: Store, delivery: Delivery): void {
  const { sessionId, agentId, learning, moment, mode, call } = delivery
  const { rowId } = db.run(
    'INSERT INTO deliveries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    sessionId,
    agentId,
    learning.id,
    learning.revisionId,
    moment,
    mode,
    call?.tool ?? null,
    call?.id ?? null,
    // Guards and fixes come every time, so nothing ever asks whether the agent still has them.
    Number(mode === 'note' || mode === 'hold'),
    clock.now().toISOString(),
  )
  if (rowId % PRUNED_EVERY === 0)
    db.run('DELETE FROM deliveries WHERE id <= ?', rowId - DELIVERIES_KEPT)
}

/**
 * Whether this agent still has the learning's current text in its context. Session-start text is
 * delivered again before a tool call, since that is when it matters.
 */
export function isInContext(
  { db }: Store,
  to: Listener,
  learning: Learning,
  moment: Moment,
): boolean {
  const found = db.get(
    `SELECT 1 FROM deliveries WHERE session_id = ? AND learning_id = ? AND in_context = 1
       AND agent_id = ? AND revision_id = ? AND (moment <> 'start' OR ? <> 'tool')`,
    to.sessionId,
    learning.id,
    to.agentId,
    learning.revisionId,
    moment,
  )
  return found !== undefined
}

export function wasHeld({ db }: Store, sessionId: string, learning: Learning): boolean {
  const sql = `SELECT 1 FROM deliveries WHERE session_id = ? AND learning_id = ? AND manner = 'hold'`
  return db.get(sql, sessionId, learning.id) !== undefined
}
