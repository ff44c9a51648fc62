// The model makes several calls at once, and reads what a hook said only when that batch is over.
import { meta } from '@/hooks-client/store/db/meta'
import { hasUnread, markRead } from '@/hooks-client/store/sessions/watches'
import type { Hook } from './hook'

/**
 * Whether we will hear of this batch's end; if not, each call counts as a batch of its own. Until a
 * session's first end, the host's earlier sessions tell. They tell nothing about a script.
 */
export function willHearOfBatchEnd({ session, place, store }: Hook): boolean {
  if (session.reportsBatches) return true
  return Boolean(place.viaPlugin) && meta.hostReportsBatches.has(store.db)
}

export function endBatch(hook: Hook): void {
  const { store, place } = hook
  if (hook.session.reportsBatches && !hasUnread(store, place)) return
  hook.changeSession((session) => {
    session.reportsBatches = true
    if (place.viaPlugin) meta.hostReportsBatches.add(store.db)
    markRead(store, place)
  })
}
