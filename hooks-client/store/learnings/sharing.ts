// Which learnings and changes leave the laptop.
import type { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import { linkOf, SYNCING_SCOPES } from '@/hooks-client/store/sync/links'
import { countQueued, enqueue } from '@/hooks-client/store/sync/outbox'
import { queuedAs } from '@/hooks-client/store/sync/queue'
import { dropOperation, resendParked } from '@/hooks-client/store/sync/queue-updates'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { bundle, bundleKey, onlyCounts } from '@/lib/domain/confidence/counts'
import type { LearningEvent } from '@/lib/domain/confidence/events'
import type { Change } from '@/lib/domain/learning/changes'
import { isApproved, statusOf, type Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import type { OperationOf } from '@/lib/protocol/operations'
import { historyOf } from './history'
import { selectStored, storedById, type Stored } from './rows'
import { updateRow } from './write'

/**
 * Events that move the confidence are queued one by one, up to this many for one learning. Later
 * ones are bundled.
 */
const MAX_IN_ORDER = 20

const PAGE = 1000

/** `learning` is as it was before the changes, so that a move is sent from the project it leaves. */
export function queueChanges(store: Store, learning: Learning, changes: Change[]): void {
  const learningId = learning.id
  for (const change of changes) {
    if (change.kind === 'conflict' && !isShared(store.db, change.with)) continue
    const bundle = change.kind === 'event' ? bundling(store, learningId, change.event) : undefined
    const operation: OperationOf<'change'> = { kind: 'change', learningId, change }
    enqueue(store, operation, { scope: scopeOf(learning), learningId, bundle })
  }
}

function bundling(store: Store, learningId: string, event: LearningEvent) {
  const key = bundleKey(event)
  if (key === null) return undefined
  const queued = (): number =>
    countQueued(store, learningId, 'unsent') + countQueued(store, learningId, 'waiting')
  const add = (earlier: OperationOf<'change'>): OperationOf<'change'> | null => {
    if (earlier.change.kind !== 'event') return null
    if (!onlyCounts(event) && queued() < MAX_IN_ORDER) return null
    const both = bundle(earlier.change.event, event)
    return both && { ...earlier, change: { kind: 'event', event: both } }
  }
  return { key, add }
}

export function isShared(db: Database, id: string): boolean {
  return db.get('SELECT 1 FROM learnings WHERE id = ? AND shared = 1', id) !== undefined
}

/** Nobody is there to approve what an unattended agent saves, so a token may propose it as it is. */
export function goesUnasked(db: Database, learning: Learning): boolean {
  return (
    statusOf(learning) === 'pending' &&
    ['agent', 'cli'].includes(learning.origin.source) &&
    readSyncState(db).access === 'propose'
  )
}

/** A learning leaves the laptop once its author has approved it, and only from a linked project. */
export function shareIfDue(store: Store, stored: Stored): Stored {
  const { db } = store
  const { learning, madeIn } = stored
  if (!(isApproved(learning) || goesUnasked(db, learning)) || wasRefused(db, learning))
    return stored
  const link = linkOf(db, learning.project === null ? (madeIn ?? '') : scopeOf(learning))
  if (!link || isFromEarlierLogin(db, learning.id)) return stored
  if (learning.project === null || learning.project === link) return share(store, stored)
  // It was imported in a repository of this bare name, which is not the linked one.
  if (madeIn === learning.project) return stored
  return share(store, updateRow(db, stored, { ...learning, project: link }))
}

export function isFromEarlierLogin(db: Database, id: string): boolean {
  return db.get('SELECT 1 FROM learnings WHERE id = ? AND from_earlier_login = 1', id) !== undefined
}

/** The drafts from before its approval stay here. */
export function share(store: Store, stored: Stored): Stored {
  const { db } = store
  const conflictsWith = stored.learning.conflictsWith.filter((id) => isShared(db, id))
  const learning = { ...stored.learning, conflictsWith }
  const { revisions, steps } = historyOf(db, learning.id)
  const current = revisions.filter(({ id }) => id === learning.revisionId)
  setShared(db, learning.id, true)
  db.run(`DELETE FROM outbox WHERE learning_id = ? AND state = 'parked'`, learning.id)
  enqueue(
    store,
    { kind: 'share', learning, revisions: current, steps },
    { scope: scopeOf(learning), learningId: learning.id },
  )
  return { ...stored, shared: true }
}

/** What the server has refused is offered again only once its text has changed. */
function wasRefused(db: Database, { id, revisionId }: Learning): boolean {
  const sql = `SELECT 1 FROM outbox WHERE learning_id = ? AND state = 'parked'
    AND operation ->> '$.learning.revisionId' = ?`
  return db.get(sql, id, revisionId) !== undefined
}

/** A refused learning may have been counted or archived since, so it is offered as it is now. */
export function retryParked(store: Store): void {
  const { db } = store
  db.write(() => {
    for (const queued of queuedAs(db, 'parked').reverse()) {
      const { operation } = queued
      if (operation.kind !== 'share' || operation.offeredBack) continue
      dropOperation(db, queued)
      const stored = storedById(db, operation.learning.id)
      if (stored && !stored.shared) shareIfDue(store, stored)
    }
    resendParked(db)
  })
}

export function shareAllDue(store: Store): number {
  const statuses =
    readSyncState(store.db).access === 'propose' ? `'approved', 'pending'` : `'approved'`
  const clause = `WHERE row > ? AND shared = 0 AND +status IN (${statuses}) AND +scope IN ${SYNCING_SCOPES}
    ORDER BY row LIMIT ${PAGE}`
  let shared = 0
  for (let last: number | undefined = 0; last !== undefined;) {
    const page = selectStored(store.db, clause, last)
    shared += page.filter((stored) => shareIfDue(store, stored).shared).length
    last = page.at(-1)?.row
  }
  return shared
}

export function setShared(db: Database, id: string, shared: boolean): void {
  db.run('UPDATE learnings SET shared = ?, from_earlier_login = 0 WHERE id = ?', Number(shared), id)
}

/** Shared learnings that a restored server has not sent, and whose turn it is to be offered. */
export function dueToOfferBack(db: Database, serverNow: string, limit: number): Stored[] {
  return selectStored(
    db,
    `WHERE row IN (SELECT row FROM unconfirmed CROSS JOIN learnings ON id = learning_id
       WHERE offer_at <= ? AND shared = 1 AND status = 'approved' AND scope IN ${SYNCING_SCOPES} LIMIT ?)`,
    serverNow,
    limit,
  )
}
