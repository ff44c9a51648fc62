// Which learnings may come at which moment.
import { THRESHOLD } from '@/lib/domain/confidence/points'
import { blocks, reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { isUnreviewedCapture } from '@/lib/domain/learning/reach'
import type { Manner } from './wording'

export type Moment = 'start' | 'prompt' | 'tool' | 'error'

/** How a learning whose triggers fired meets the call. Until approved, a guard is only a note. */
export function mannerBeforeTool(learning: Learning, minPoints: number): Manner | null {
  if (!reachesAgents(learning) || learning.tally.points < minPoints) return null
  const { type } = learning.content
  if (blocks(learning)) return type === 'guard' ? 'guard' : 'hold'
  return type === 'protocol' ? null : 'note'
}

/** A weak fix is offered only where it was found. So is a capture, until a person approves it. */
export function mannerAfterError(learning: Learning, foundHere: boolean): Manner | null {
  if (!reachesAgents(learning)) return null
  if (learning.tally.points >= THRESHOLD.high && !isUnreviewedCapture(learning)) return 'fix'
  return foundHere ? 'unproven' : null
}
