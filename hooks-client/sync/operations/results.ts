import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import { endLink, linkOf } from '@/hooks-client/store/sync/links'
import { addNotice } from '@/hooks-client/store/sync/notices'
import type { Queued } from '@/hooks-client/store/sync/queue'
import { saveResult } from '@/hooks-client/store/sync/queue-updates'
import type { Operation, OperationOf, Result } from '@/lib/protocol/operations'
import { recordShareResult } from './share'

type Flush<Kind extends Operation> = (store: Store, queued: Queued<Kind>, result: Result) => void

/** What else follows from a result. Not every kind needs anything. */
const HANDLERS: { [Kind in Operation['kind']]?: Flush<OperationOf<Kind>> } = {
  share: recordShareResult,
  change: recordChangeResult,
}

/** Notes the server's answer to one operation. `at` is by the server's clock. */
export function recordResult(store: Store, queued: Queued, result: Result, at: string): void {
  // The operation stays unsent, and goes once the project has linked itself again.
  if (result.outcome === 'refused' && result.restricted && queued.scope)
    return endRestrictedLink(store, queued.scope, at)
  if (!saveResult(store.db, queued, result, at)) return
  if (result.outcome === 'refused') {
    // One message a day stands for all that was refused on it.
    const about = { key: `parked ${at.slice(0, 10)}`, learningId: queued.learningId }
    addNotice(store, about, (words, language) => words.parked(result.cause[language]))
  }
  const handler = HANDLERS[queued.operation.kind] as Flush<Operation> | undefined
  handler?.(store, queued, result)
}

/** The server shows this person the project no more. `at` is by the server's clock. */
export function endRestrictedLink(store: Store, scope: string, at: string): void {
  const project = linkOf(store.db, scope)
  if (!project || !endLink(store.db, project)) return
  addNotice(store, { key: `restricted ${project} ${at}` }, (words) => words.restricted(project))
}

/** Tells the user why their change was refused, since the server's row is about to replace it. */
export function recordChangeResult(
  store: Store,
  { operation }: Queued<OperationOf<'change'>>,
  result: Result,
): void {
  if (result.outcome !== 'proposed' && result.outcome !== 'conflict') return
  const { outcome, proposalId } = result
  const { learningId } = operation
  const slug = storedById(store.db, learningId)?.learning.slug ?? learningId
  addNotice(store, { key: `${outcome} ${proposalId}`, learningId }, (words) => words[outcome](slug))
}
