// Which learnings may come at which moment.
import { THRESHOLD } from '@/lib/domain/confidence/points'
import { blocks, reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { isUnreviewedCapture } from '@/lib/domain/learning/reach'
import type { DeliveryMode } from './wording'

export type Moment = 'start' | 'prompt' | 'tool' | 'error'

/** How a learning whose triggers fired meets the call. Until approved, a guard is only a note. */
export function modeBeforeTool(learning: Learning, minPoints: number): DeliveryMode | null {
  if (!reachesAgents(learning) || learning.tally.points < minPoints) return null
  const { type } = learning.content
  if (blocks(learning)) return type === 'guard' ? 'guard' : 'hold'
  return type === 'protocol' ? null : 'note'
}

/** A weak fix is offered only where it was found. So is a capture, until a person approves it. */
export function modeAfterError(learning: Learning, foundHere: boolean): DeliveryMode | null {
  if (!reachesAgents(learning)) return null
  if (learning.tally.points >= THRESHOLD.high && !isUnreviewedCapture(learning)) return 'fix'
  return foundHere ? 'unproven' : null
}
