import { listLearnings } from '@/hooks-client/store/learnings/list'
import type { Store } from '@/hooks-client/store/store'
import { ranked, rankOf, type Ranking, type Rankings } from '@/lib/domain/effect/ranking'
import { STATUSES } from '@/lib/domain/learning/learning'

const MAX_RANKED = 5

/** Of every project on this machine. A published learning has the whole team's counts. */
export function rankings(store: Store): Rankings {
  const used = listLearnings(store, { statuses: STATUSES, only: 'delivered' }, 'firstStored')
  const all = used.map((learning) => ({ learning, ...rankOf(learning) }))
  const top = (wanted: Ranking) =>
    all
      .filter(({ ranking }) => ranking === wanted)
      .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))
      .slice(0, MAX_RANKED)
      .map(({ learning }) => ranked(learning))
  return {
    repeating: top('repeating'),
    payingOff: top('payingOff'),
    onlyCosting: top('onlyCosting'),
  }
}
