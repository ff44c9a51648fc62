// What a sync tells the server beyond outcomes: replay counts, and that a learning's files are gone.
import { existsSync } from 'node:fs'
import { meta } from '@/hooks-client/store/db/meta'
import { checkoutRoots } from '@/hooks-client/store/learnings/checkouts'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { pastCalls } from '@/hooks-client/store/sessions/calls'
import type { Store } from '@/hooks-client/store/store'
import { isLinked, linkedProjects, linkOf } from '@/hooks-client/store/sync/links'
import { enqueue } from '@/hooks-client/store/sync/outbox'
import { dropReplayRequest, replayRequests } from '@/hooks-client/store/sync/replay-requests'
import { GLOBAL_SCOPE } from '@/lib/domain/project'
import type { RowOf } from '@/lib/protocol/rows'
import { withGonePaths } from './gone-paths'
import { replay } from './replay'

/** A sync with a long queue before it leaves the rest to the next. */
const REPLAYS_PER_SYNC = 50

/** Says whether there is something new to send. */
export function queueReports(store: Store): boolean {
  return answerReplays(store) + reportGonePaths(store) > 0
}

function answerReplays(store: Store): number {
  const requests = replayRequests(store.db, REPLAYS_PER_SYNC)
  let answers = 0
  for (const project of new Set(requests.map((request) => request.project))) {
    answers += answerFor(
      store,
      project,
      requests.filter((request) => request.project === project),
    )
  }
  return answers
}

/** Only calls in linked projects are counted, so a private project leaves no trace in the sums. */
function answerFor(store: Store, project: string | null, requests: RowOf<'replay'>[]): number {
  const { db } = store
  const scope = project === null ? GLOBAL_SCOPE : (linkOf(db, project) ?? project)
  const calls = pastCalls(
    store,
    (made) => isLinked(db, made) && (project === null || made === scope),
  )
  const found = replay(calls.length > 0 ? requests : [], calls)
  db.write(() => {
    for (const { proposalId } of requests) dropReplayRequest(db, proposalId)
    for (const [{ proposalId, key }, { fired }] of found) {
      enqueue(store, { kind: 'replayed', proposalId, key, calls: calls.length, fired }, { scope })
    }
  })
  return found.size
}

/** Once a day. Every checkout of the project must agree, since one may be on a branch of its own. */
function reportGonePaths(store: Store): number {
  const { db, clock } = store
  const today = clock.now().toISOString().slice(0, 10)
  if (meta.pathsCheckedOn.get(db) === today) return 0
  meta.pathsCheckedOn.set(db, today)
  return linkedProjects(db).flatMap((project) => {
    const published = listLearnings(
      store,
      { scopes: [project], statuses: ['approved'], shared: true, only: 'withPaths' },
      'firstStored',
    )
    const roots = checkoutRoots(store, project).filter((root) => existsSync(root))
    const gone = roots.reduce(
      (left, root) => withGonePaths(root, left),
      roots.length ? published : [],
    )
    for (const { id: learningId, revisionId } of gone) {
      db.write(() =>
        enqueue(store, { kind: 'pathsGone', learningId, revisionId }, { scope: project }),
      )
    }
    return gone
  }).length
}
