// The model makes several calls at once, and reads what a hook said only when that batch is over.
import { meta } from '@/hooks-client/store/db/meta'
import { hasUnread, markRead } from '@/hooks-client/store/sessions/watches'
import type { Hook } from './hook'

/**
 * Whether the host will report the end of this batch. Before a session's first batch ends, earlier
 * sessions of the same host tell. Without such reports, each call counts as its own batch.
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
