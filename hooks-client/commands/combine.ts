import { demoteLearning, mergeLearnings, promoteLearning } from '@/hooks-client/learnings/combine'
import { paragraphs } from '@/hooks-client/terminal/table'
import { toLearningJson } from '@/lib/domain/learning/json'
import { combineWords } from '@/lib/i18n/cli/combine'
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
  })

  addCommand(program, cli, {
    usage: 'promote <id> [ids...]',
    summary: words.promote,
    examples: ['promote use-pnpm', 'promote use-pnpm pnpm-only'],
    decides: true,
  }).action((name: string, others: string[]) => {
    const { global, copies } = promoteLearning(cli.store, name, others)
    cli.print(toLearningJson(global), () =>
      paragraphs(learningTable(copies, cli.language, true), words.promoted(global.slug)),
    )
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
