import { filterOf, type FilterOptions } from '@/hooks-client/learnings/filter'
import { listLearnings, searchLearnings } from '@/hooks-client/store/learnings/list'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { listWords } from '@/lib/i18n/cli/list'
import { addCommand, type Commands } from './command'
import { withFilters } from './filters'
import { learningTable } from './learning-table'

export const listCommands: Commands = (program, cli) => {
  const words = listWords[cli.language]
  const print = (learnings: Learning[], { all }: FilterOptions, whenEmpty: string): void =>
    cli.print(learnings.map(toLearningJson), () =>
      learnings.length ? learningTable(learnings, cli.language, all) : whenEmpty,
    )

  const list = addCommand(program, cli, {
    usage: 'list',
    summary: words.list,
    examples: [
      'list',
      'list --status pending',
      'list --category error --min-confidence 0.7 --json',
    ],
    decides: false,
  }).alias('query')
  withFilters(list, cli).action((options: FilterOptions) => {
    print(listLearnings(cli.store, filterOf(cli, options)), options, words.nothingListed)
  })

  const search = addCommand(program, cli, {
    usage: 'search <query...>',
    summary: words.search,
    examples: ['search migration', `search 'pnpm OR "force push"'`],
    decides: false,
  })
  // A search for "--no-verify" is a search, not a wrong flag.
  withFilters(search.allowUnknownOption(), cli).action(
    (query: string[], options: FilterOptions) => {
      print(
        searchLearnings(cli.store, query.join(' '), filterOf(cli, options)),
        options,
        words.nothingFound,
      )
    },
  )
}
