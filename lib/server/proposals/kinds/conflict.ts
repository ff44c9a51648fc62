import { archive } from '@/lib/domain/learning/decisions'
import { isActive } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { shareAProject } from '@/lib/domain/learning/scope'
import { Refusal } from '@/lib/domain/refusal'
import { KEEP_BOTH, type Decision, type Kind } from './kind'

async function keepBoth({ learning, others, change }: Decision): Promise<void> {
  for (const other of others) {
    await change(learning, [{ kind: 'conflict', with: other.id, settled: true }])
    await change(other, [{ kind: 'conflict', with: learning.id, settled: true }])
  }
}

/** Two rules that say the opposite. Keeping one archives the other; it publishes nothing. */
export const conflict: Kind = {
  value: 100,
  stands: ({ learning, others }) => isActive(learning) && others.length > 0,
  concerns: (other, subject) => isActive(other) && shareAProject(other, subject),
  reject: keepBoth,

  async approve(decision) {
    const { keep, clock } = decision
    if (keep === KEEP_BOTH) return keepBoth(decision)
    const both = [decision.learning, ...decision.others]
    if (!both.some(({ id }) => id === keep)) {
      throw new Refusal('invalid', {
        de: 'Zwei Regeln widersprechen sich. Wähle, welche bleibt, oder behalte beide.',
        en: 'Two rules contradict each other. Choose the one that stays, or keep both.',
      })
    }
    for (const loser of both.filter(({ id }) => id !== keep)) {
      await decision.change(loser, [archive(DECISION_REASONS.overruled.en, clock)])
      await decision.tellAuthor(loser, DECISION_REASONS.overruled.en)
    }
  },
}
