// One sync: pages go up and come down until nothing is left. Each reply is stored all or nothing.
import { queueReports } from '@/hooks-client/effect/reports'
import { refreshKnowledgeBases } from '@/hooks-client/learnings/knowledge-base'
import { applyApprovedSkillChanges } from '@/hooks-client/skills/apply-approved'
import type { Database } from '@/hooks-client/store/db/database'
import { shareAllDue } from '@/hooks-client/store/learnings/sharing'
import { scrubIfDue } from '@/hooks-client/store/repair/purge'
import type { Store } from '@/hooks-client/store/store'
import { advanceFeed, feedPositions, rewindFeed } from '@/hooks-client/store/sync/links'
import {
  awaitedProposals,
  hasSendable,
  takePage,
  type Queued,
} from '@/hooks-client/store/sync/queue'
import { closeProposals, forgetOld } from '@/hooks-client/store/sync/queue-updates'
import { readSyncState, updateSyncState } from '@/hooks-client/store/sync/state'
import { startOver } from '@/hooks-client/store/sync/unconfirmed'
import { isRefusal } from '@/lib/domain/refusal'
import type { Exchanged, Position, SyncReply, SyncRequest } from '@/lib/protocol/sync'
import { PROTOCOL_VERSION, PULL_PAGE, PUSH_PAGE } from '@/lib/protocol/sync-terms'
import { version } from '@/package.json'
import { reportedHosts } from './hosts'
import { refusal } from './http'
import { recordResult } from './operations/results'
import { receiveProjects } from './projects'
import { receive } from './rows/receive'
import { offerLearningsBack } from './rows/recovery'

export type Transport = (request: SyncRequest) => Promise<SyncReply>

export interface SyncProgress {
  sent: number
  received: number
  /** How much of the server's feed has been read, from 0 to 1. */
  read: number
}

export async function runSyncRounds(
  store: Store,
  transport: Transport,
  onProgress?: (progress: SyncProgress) => void,
): Promise<SyncProgress> {
  const { db } = store
  const progress = { sent: 0, received: 0, read: 0 }
  let pageSize: number = PUSH_PAGE.count
  const hosts = reportedHosts()
  let startedOver = false
  let shortenLog: (() => void) | undefined
  catchUpAfterUpgrade(db)
  try {
    for (let finished = false; !finished;) {
      const { page, more } = takePage(db, pageSize)
      const request = { ...requestFor(db, page, more), hosts }
      let reply: SyncReply
      try {
        reply = await transport(request)
      } catch (error) {
        const [first] = page
        if (!first || !isRefusal(error) || error.kind !== 'too_large') throw error
        // A proxy's limit may be lower than ours: halve the page, down to the one that does not fit.
        const refused = { outcome: 'refused', cause: error.sentence } as const
        if (page.length === 1)
          db.write(() => recordResult(store, first, refused, store.clock.now().toISOString()))
        pageSize = page.length === 1 ? PUSH_PAGE.count : Math.ceil(page.length / 2)
        continue
      }
      if (reply.status === 'unknownCursor') {
        if (startedOver) throw refusal('unavailable', (words) => words.forgetful)
        startOver(store, reply.now)
        startedOver = true
        continue
      }
      const exchanged = reply
      finished = db.write(() => storeReply(store, page, request.pull, exchanged))
      if (finished && queueReports(store)) finished = !hasSendable(db)
      progress.sent += reply.results.length
      progress.received += reply.rows.length
      if (progress.received > PULL_PAGE.count) shortenLog ??= db.allowLongLog()
      progress.read =
        reply.cursor.seq === reply.upTo ? 1 : (reply.upTo ?? 0) / (reply.cursor.seq || 1)
      onProgress?.(progress)
    }
    return progress
  } finally {
    refreshKnowledgeBases(store)
    scrubIfDue(store)
    shortenLog?.()
  }
}

/** The server held back what an older client could not use, so the feed is read again. */
function catchUpAfterUpgrade(db: Database): void {
  if (readSyncState(db).protocol === PROTOCOL_VERSION) return
  db.write(() => {
    rewindFeed(db)
    updateSyncState(db, { protocol: PROTOCOL_VERSION })
  })
}

function requestFor(db: Database, page: Queued[], more: boolean): SyncRequest {
  return {
    protocol: PROTOCOL_VERSION,
    clientVersion: version,
    cursor: readSyncState(db).cursor,
    operations: page.map(({ id, operation }) => ({ id, ...operation })),
    pull: more ? [] : feedPositions(db),
    awaiting: awaitedProposals(db),
    projectsStamp: readSyncState(db).projectsStamp,
  }
}

/** Says whether the laptop is now level with the server. */
function storeReply(store: Store, page: Queued[], pulled: Position[], reply: Exchanged): boolean {
  const { db } = store
  const { now, cursor, upTo } = reply
  for (const [index, queued] of page.entries()) {
    const result = reply.results[index]
    if (result) recordResult(store, queued, result, now)
  }
  for (const row of reply.rows) receive(store, row, now)
  closeProposals(db, reply.closed)
  if (upTo !== null) for (const { scope } of pulled) advanceFeed(db, scope, upTo)
  const { access = 'write', publish, serverVersion = null, inbox = null } = reply
  const mayNowPropose = access === 'propose' && readSyncState(db).access !== access
  updateSyncState(db, { cursor, publish, serverVersion, access, inbox })
  if (mayNowPropose) shareAllDue(store)
  if (receiveProjects(store, reply)) return false
  if (upTo !== cursor.seq || hasSendable(db)) return false
  offerLearningsBack(store, now)
  applyApprovedSkillChanges(store, now)
  forgetOld(store, now)
  return !hasSendable(db)
}
