import { missingPathLines } from '@/hooks-client/effect/trial-lines'
import { findStored } from '@/hooks-client/store/learnings/find'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { paragraphs } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import { toConfidence } from '@/lib/domain/confidence/points'
import { presentRecord } from '@/lib/domain/effect/record'
import { toLearningJson } from '@/lib/domain/learning/json'
import { listWords } from '@/lib/i18n/cli/list'
import { addCommand, type Commands } from './command'
import { effectText } from './effect-text'
import { historyText, learningFacts, learningText } from './learning-details'
import { tooWeakToFire } from './too-weak'

export const showCommands: Commands = (program, cli) => {
  const { language } = cli
  const words = listWords[language]

  addCommand(program, cli, {
    usage: 'show <id>',
    summary: words.show,
    examples: ['show use-pnpm', 'show 01KD9Z --json'],
    decides: false,
  }).action((name: string) => {
    const { learning, muted } = findStored(cli.store, name)
    const tooWeak = tooWeakToFire(cli, learning)
    const history = historyOf(cli.store.db, learning.id)
    const timeline = history.steps.map(({ kind, at, before, after }) => ({
      kind,
      at,
      before: toConfidence(before),
      after: toConfidence(after),
    }))
    cli.print(
      {
        ...toLearningJson(learning),
        record: presentRecord(learning.tally),
        muted,
        revisions: history.revisions,
        timeline,
      },
      () =>
        paragraphs(
          paint.bold(paint.cyan(learning.slug)),
          muted && paint.yellow(words.isMuted(learning.slug)),
          tooWeak && paint.yellow(tooWeak),
          ...missingPathLines(cli, learning).map((line) => paint.yellow(printable(line))),
          learningText(learning, language),
          learningFacts(learning, language),
          effectText(learning.tally, language),
          historyText(learning, history, language),
        ),
    )
  })
}
