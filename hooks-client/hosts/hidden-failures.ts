import { isLookingAround, looksLikeFailure } from '@/lib/domain/errors/failure'
import type { Outcome } from './event'

/** `npm test | tail` ends well whatever the tests did. */
export function seenThroughPipes(outcome: Outcome): Outcome {
  const { command = '' } = outcome.call
  const hidden =
    outcome.result === 'worked' &&
    /[|;\n]/.test(command) &&
    looksLikeFailure(outcome.output) &&
    !isLookingAround(command)
  return hidden ? { ...outcome, result: 'failed' } : outcome
}
