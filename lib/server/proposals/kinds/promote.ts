import { bestOfCopies } from '@/lib/domain/proposals/best-of-copies'
import {
  canBePromoted,
  promote as promoted,
  promotionProblem,
  retreat,
} from '@/lib/domain/proposals/promotion'
import type { Case, Kind } from './kind'

const bestOf = ({ proposal, learning, others }: Case) =>
  bestOfCopies(learning, others, proposal.choice?.type)

/** One global rule, in the subject's words, with the best of its copies in several projects. */
export const promote: Kind = {
  value: 70,
  amongEquals: true,
  stands: ({ learning, others }) => !promotionProblem([learning, ...others]),
  concerns: canBePromoted,
  wording: (now) => ({ content: bestOf(now).content, project: null }),
  sources: (now) => bestOf(now).sources,

  async approve({ learning: subject, others, wording, clock, update, create }) {
    const words = { content: wording.content, origin: subject.origin }
    const { global, updates } = promoted([subject, ...others], words, clock)
    await create({ ...global, audience: 'team' })
    await update(updates)
  },

  undo: (_global, { learning }, clock) => retreat(learning, clock),
}
