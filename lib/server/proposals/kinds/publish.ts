import { vote } from '@/lib/domain/learning/decisions'
import { merge } from '@/lib/domain/proposals/merge'
import { awaitsPublishing } from '@/lib/domain/team/publishing'
import { endorse } from './endorse'
import type { Kind } from './kind'

/** Its others are the duplicates grouped with it. One is published and takes the rest in, or all are. */
export const publish: Kind = {
  value: 50,
  reveals: true,
  amongEquals: true,
  stands: ({ learning }) => awaitsPublishing(learning),
  wording: ({ learning }) => learning,

  async approve(decision) {
    const published = await endorse(decision, { audience: 'team' })
    const { others, keepsAll, clock } = decision
    if (!keepsAll) return decision.update(merge(published, others, clock))
    for (const learning of others)
      await endorse({ ...decision, learning, wording: learning }, { audience: 'team' })
  },

  async reject({ learning, others, reviewer, clock, change }) {
    for (const each of [learning, ...others]) {
      await change(each, [vote(each, 'rejected', { person: reviewer.id }, clock)])
    }
  },
}
