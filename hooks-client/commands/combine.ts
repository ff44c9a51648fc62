import { Option } from 'commander'
import { demoteLearning, mergeLearnings, promoteLearning } from '@/hooks-client/learnings/combine'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { paragraphs } from '@/hooks-client/terminal/table'
import { DISPLAY_TYPES, type DisplayType } from '@/lib/domain/content/display-type'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { switchedOffBy } from '@/lib/domain/proposals/best-of-copies'
import { combineWords } from '@/lib/i18n/cli/combine'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { learningTable } from './learning-table'

export const combineCommands: Commands = (program, cli) => {
  const words = combineWords[cli.language]

  addCommand(program, cli, {
    usage: 'merge <id> <ids...>',
    summary: words.merge,
    examples: ['merge use-pnpm no-npm-install'],
    decides: true,
  }).action((target: string, copies: string[]) => {
    const kept = mergeLearnings(cli.store, target, copies)
    cli.print(toLearningJson(kept), () => words.merged(kept.slug))
    noteSwitchedOff(
      cli,
      kept,
      copies.map((name) => findLearning(cli.store, name)),
    )
  })

  addCommand(program, cli, {
    usage: 'promote <id> [ids...]',
    summary: words.promote,
    examples: ['promote use-pnpm', 'promote use-pnpm pnpm-only', 'promote use-pnpm --type hint'],
    decides: true,
  })
    .addOption(new Option('--type <type>', words.type).choices(DISPLAY_TYPES))
    .action((name: string, others: string[], { type }: { type?: DisplayType }) => {
      const { global, copies } = promoteLearning(cli.store, name, others, type)
      cli.print(toLearningJson(global), () =>
        paragraphs(
          learningTable(copies, cli.language, true),
          words.promoted(global.slug),
          learningTable([global], cli.language, true),
        ),
      )
      noteSwitchedOff(cli, global, copies)
    })

  addCommand(program, cli, {
    usage: 'demote <id>',
    summary: words.demote,
    examples: ['demote use-pnpm'],
    decides: true,
  }).action((name: string) => {
    const copies = demoteLearning(cli.store, name)
    cli.print(copies.map(toLearningJson), () =>
      paragraphs(learningTable(copies, cli.language, true), words.demoted),
    )
  })
}

export function noteSwitchedOff(cli: Cli, kept: Learning, replaced: Learning[]): void {
  for (const { slug } of switchedOffBy(kept.content, replaced))
    cli.note(combineWords[cli.language].switchedOff(slug, kept.slug))
}
