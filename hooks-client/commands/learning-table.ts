import { table } from '@/hooks-client/terminal/table'
import { formatConfidence } from '@/lib/domain/confidence/points'
import { textFor, type Language } from '@/lib/domain/content/content'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { learningWords } from '@/lib/i18n/cli/learning'

export function learningTable(
  learnings: Learning[],
  language: Language,
  withProject = false,
): string {
  const { labels, statuses, types, global } = learningWords[language]
  return table(
    [
      labels.slug,
      labels.confidence,
      labels.status,
      labels.type,
      ...(withProject ? [labels.project] : []),
      labels.rule,
    ],
    learnings.map((learning) => [
      learning.slug,
      formatConfidence(learning.tally.points),
      statuses[statusOf(learning)],
      types[learning.content.hold ? 'hold' : learning.content.type],
      ...(withProject ? [learning.project ?? global] : []),
      textFor(learning.content, language).rule,
    ]),
  )
}
