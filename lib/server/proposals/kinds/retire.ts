import { isDisproved } from '@/lib/domain/effect/findings'
import { archive } from '@/lib/domain/learning/decisions'
import { isActive } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import type { Kind } from './kind'

/** Archives or graduates a published learning. */
export const retire: Kind = {
  value: 20,
  stands: ({ learning, proposal: { evidence } }) =>
    isActive(learning) && !(evidence && isDisproved(evidence, learning)),
  approve: ({ proposal: { end }, learning, clock, change }) =>
    change(learning, [
      end
        ? { kind: 'end', end: { ...end, at: clock.now().toISOString() } }
        : archive(DECISION_REASONS.retired.en, clock),
    ]),
}
