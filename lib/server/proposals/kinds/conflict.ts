import { archive } from '@/lib/domain/learning/decisions'
import { isActive } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { shareAProject } from '@/lib/domain/learning/scope'
import { areFlagged } from '@/lib/domain/proposals/contradiction'
import { endorse } from './endorse'
import type { Case, Decision, Kind } from './kind'

function stands({ learning, others }: Case): boolean {
  const all = [learning, ...others]
  return all.some((one) => all.some((other) => areFlagged(one, other)))
}

async function keepAll({ learning, others, change }: Decision): Promise<void> {
  const all = [learning, ...others]
  for (const each of all) {
    const flagged = all.filter(({ id }) => each.conflictsWith.includes(id))
    await change(
      each,
      flagged.map(({ id }) => ({ kind: 'conflict', with: id, settled: true })),
    )
  }
}

/**
 * Rules that all contradict each other. Keeping the subject archives the others, and publishes it if
 * it still waits for that.
 */
export const conflict: Kind = {
  value: 100,
  amongEquals: true,
  stands,
  concerns: (other, subject) => isActive(other) && shareAProject(other, subject),

  async approve(decision) {
    const { learning, others, keepsAll, clock } = decision
    if (keepsAll) return keepAll(decision)
    if (learning.audience !== 'team') await endorse(decision, { audience: 'team' })
    for (const loser of others) {
      await decision.change(loser, [archive(DECISION_REASONS.overruled.en, clock)])
      await decision.tellAuthor(loser, learning)
    }
  },
}
