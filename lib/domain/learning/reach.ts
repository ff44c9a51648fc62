import { THRESHOLD } from '@/lib/domain/confidence/points'
import { reachesAgents, type Learning } from './learning'

/** A learning with this tag is never recalled at a prompt, so it costs nothing until it fires. */
export const TRIGGER_ONLY_TAG = 'trigger-only'

/** A fix that a hook captured by itself, and that no person has approved. */
export function isUnreviewedCapture({ origin, verdict }: Learning): boolean {
  return origin.source === 'error' && verdict !== 'approved'
}

/** Whether a prompt can bring this learning up. */
export function isRecallable(learning: Learning): boolean {
  return (
    reachesAgents(learning) &&
    learning.tally.points >= THRESHOLD.high &&
    !learning.content.tags.includes(TRIGGER_ONLY_TAG) &&
    !isUnreviewedCapture(learning)
  )
}

/** Whether it belongs in a file that teammates' agents read. */
export function isShareable(learning: Learning): boolean {
  return (
    reachesAgents(learning) &&
    learning.verdict !== 'rejected' &&
    learning.tally.points >= THRESHOLD.high &&
    !isUnreviewedCapture(learning)
  )
}
