import { refreshKnowledgeBases } from '@/hooks-client/learnings/knowledge-base'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { syncInBackground } from '@/hooks-client/sync/background'
import type { Hook } from './hook'

/** Updates the knowledge base, and starts a background sync if one is due. */
export function scheduleSync(hook: Hook, urgency: { flush?: boolean } = {}): void {
  hook.bestEffort(() => hook.faults.push(...refreshKnowledgeBases(hook.store)))
  hook.bestEffort(() => syncInBackground(hook.store, urgency))
}

/** What a sync in the background has left for the user. */
export function showSyncNotices(hook: Hook): void {
  hook.bestEffort(() => hook.notices.push(...takeNotices(hook.store, hook.language)))
}
