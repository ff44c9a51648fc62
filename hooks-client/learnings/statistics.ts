import { countBy, countLearnings } from '@/hooks-client/store/learnings/list'
import { hookActivity } from '@/hooks-client/store/sessions/activity'
import type { Store } from '@/hooks-client/store/store'
import { THRESHOLD } from '@/lib/domain/confidence/points'
import { STATUSES, type Status } from '@/lib/domain/learning/learning'

/** Of every project on this machine, without the archived learnings. */
export function statistics(store: Store) {
  const kept = { statuses: STATUSES.filter((status) => status !== 'archived') }
  const count = (status: Status): number => countLearnings(store, { statuses: [status] })
  const total = countLearnings(store, kept)
  const { sessions } = hookActivity(store)
  return {
    total_learnings: total,
    by_category: countBy(store, 'category', kept),
    by_topic: countBy(store, 'topic', kept),
    high_confidence: countLearnings(store, { ...kept, minPoints: THRESHOLD.high }),
    graduated: count('graduated'),
    pending: count('pending'),
    archived: count('archived'),
    sessions_tracked: sessions,
    learnings_per_session: sessions ? Math.round((total / sessions) * 100) / 100 : 0,
  }
}
