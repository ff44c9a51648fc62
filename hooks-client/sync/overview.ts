// Where sync stands, for `status` and `doctor`.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { storedById } from '@/hooks-client/store/learnings/rows'
import { otherServerOf } from '@/hooks-client/store/projects/identify'
import type { Store } from '@/hooks-client/store/store'
import { isLoggedIn, linkedProjects } from '@/hooks-client/store/sync/links'
import { latestNotices } from '@/hooks-client/store/sync/notices'
import { countByState, countSendable, queuedAs, type Queued } from '@/hooks-client/store/sync/queue'
import { readSyncState } from '@/hooks-client/store/sync/state'
import type { Content, Language } from '@/lib/domain/content/content'
import { mergeEdits } from '@/lib/domain/learning/merge-edits'
import { connectionWords } from '@/lib/i18n/sync/connection'
import { dueUpgrade } from './upgrade-due'

const MAX_LISTED = 20
const MAX_MESSAGES = 10

export interface EditConflict {
  slug: string
  yours: Content
  /** `null` if the learning has left this laptop. */
  theirs: Content | null
  /** The paths of the fields that both changed, such as "text.en.rule". */
  clashes: string[]
}

export function syncOverview(store: Store, language: Language) {
  const { db } = store
  const { account, lastSync, failure } = readSyncState(db)
  const loggedIn = isLoggedIn(db)
  const counts = countByState(db)
  const unsent = countSendable(db)
  const conflicts = editConflicts(store)
  const parked = queuedAs(db, 'parked', MAX_LISTED)

  return {
    server: loggedIn ? (account?.url ?? null) : null,
    email: loggedIn ? (account?.email ?? null) : null,
    linked: loggedIn ? linkedProjects(db) : [],
    lastSync,
    /** The server's version, if it is newer. */
    upgrade: dueUpgrade(db),
    failure: failure && {
      since: failure.since,
      cause: failure.cause[language],
      retryAt: failure.retryAt,
    },
    unsent,
    /** Kept until its project is linked again, or its learning is published again. */
    held: (counts.unsent ?? 0) - unsent + (counts.waiting ?? 0),
    inReview: counts.proposed ?? 0,
    conflicts: conflicts.length,
    parked: counts.parked ?? 0,
    editConflicts: conflicts.slice(0, MAX_LISTED),
    parkedOperations: parked.map((queued) => ({
      about: subjectOf(store, queued),
      cause: queued.result?.outcome === 'refused' ? queued.result.cause[language] : '',
    })),
    messages: latestNotices(store, language, MAX_MESSAGES),
  }
}

/** Why the checkout's `.lehrgeld.json` is not followed, if it is not. */
export function projectFileProblem(
  { store, checkout }: Workspace,
  language: Language,
): string | null {
  const words = connectionWords[language]
  const server = otherServerOf(store.db, checkout.repository)
  if (server) return words.otherServer(server)
  return checkout.repository?.file.unusable ? words.unusableFile : null
}

/** Edits that follow one another share a proposal, and the last of them holds the user's text. */
function editConflicts(store: Store): EditConflict[] {
  const byProposal = new Map<string, EditConflict>()
  const baseIds = new Map<string, string | null>()
  for (const queued of queuedAs(store.db, 'conflict').reverse()) {
    const { operation, result } = queued
    if (
      result?.outcome !== 'conflict' ||
      operation.kind !== 'change' ||
      operation.change.kind !== 'revise'
    )
      continue
    const { content: yours, parentId } = operation.change.revision
    if (!baseIds.has(result.proposalId)) baseIds.set(result.proposalId, parentId)
    const { revisions } = historyOf(store.db, operation.learningId)
    const base = revisions.find(({ id }) => id === baseIds.get(result.proposalId))?.content ?? null
    const theirs = storedById(store.db, operation.learningId)?.learning.content ?? null
    const clashes = theirs ? mergeEdits(base, yours, theirs).clashes : []
    byProposal.set(result.proposalId, { slug: subjectOf(store, queued), yours, theirs, clashes })
  }
  return [...byProposal.values()]
}

function subjectOf({ db }: Store, { learningId, scope }: Queued): string {
  return learningId === null ? scope : (storedById(db, learningId)?.learning.slug ?? learningId)
}
