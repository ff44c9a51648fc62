import { rankings } from '@/hooks-client/effect/rankings'
import { statistics } from '@/hooks-client/learnings/statistics'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { statsWords } from '@/lib/i18n/cli/stats'
import { addCommand, type Commands } from './command'
import { rankingsJson, rankingsText } from './effect-text'

const MAX_NAMED = 8

export const statsCommands: Commands = (program, cli) => {
  const words = statsWords[cli.language]
  const largest = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .slice(0, MAX_NAMED)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ')

  addCommand(program, cli, {
    usage: 'stats',
    summary: words.stats,
    examples: ['stats', 'stats --json'],
    decides: false,
  }).action(() => {
    const stats = statistics(cli.store)
    const ranked = rankings(cli.store)
    cli.print({ ...stats, ...rankingsJson(ranked) }, () =>
      paragraphs(
        facts([
          [words.learnings, stats.total_learnings],
          [words.highConfidence, stats.high_confidence],
          [words.pending, stats.pending],
          [words.graduated, stats.graduated],
          [words.archived, stats.archived],
          [words.categories, largest(stats.by_category)],
          [words.topics, largest(stats.by_topic)],
          [words.sessions, stats.sessions_tracked],
          [words.perSession, stats.learnings_per_session],
        ]),
        rankingsText(ranked, cli.language),
      ),
    )
  })
}
