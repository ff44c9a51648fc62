import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { dueForUpkeep } from '@/hooks-client/store/learnings/rows'
import { rescheduleUpkeep } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { upkeepEvents } from '@/lib/domain/learning/upkeep'

/** Decays and archives up to `limit` learnings whose time has come. */
export function runUpkeep(store: Store, limit: number): void {
  const now = store.clock.now().toISOString()
  const due = dueForUpkeep(store.db, now, limit)
  if (due.length === 0) return
  store.db.write(() => {
    for (const learning of due) {
      const events = upkeepEvents(learning, store.clock)
      if (events.length === 0) rescheduleUpkeep(store.db, learning)
      changeLearning(
        store,
        learning.id,
        events.map((event) => ({ kind: 'event', event })),
      )
    }
  })
}
