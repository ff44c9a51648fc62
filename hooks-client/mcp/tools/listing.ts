import { formatConfidence } from '@/lib/domain/confidence/points'
import type { Language } from '@/lib/domain/content/content'
import { fullNote, oneLineNote } from '@/lib/domain/delivery/text'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'

/** Learnings for the agent to read, each with its standing. */
export function listing(
  learnings: Learning[],
  language: Language,
  length: 'full' | 'line',
): string {
  const note = length === 'full' ? fullNote : oneLineNote
  return learnings
    .map((learning) => {
      const { content, tally } = learning
      const facts = [
        content.topic,
        content.type,
        statusOf(learning),
        formatConfidence(tally.points),
      ]
      return `${note(learning, 'note', { language })} (${facts.filter(Boolean).join(', ')})`
    })
    .join(length === 'full' ? '\n\n' : '\n')
}
