// The flags by which commands narrow down learnings.
import { Option, type Command } from 'commander'
import { CATEGORIES } from '@/lib/domain/content/content'
import { STATUSES } from '@/lib/domain/learning/learning'
import { listWords } from '@/lib/i18n/cli/list'
import type { Cli } from './cli'
import { asCount, asPoints } from './command'

export function withFilters(command: Command, cli: Cli): Command {
  const { filters } = listWords[cli.language]
  return command
    .addOption(new Option('--category <category>', filters.category).choices(CATEGORIES))
    .option('--topic <topic>', filters.topic)
    .option('--min-confidence <number>', filters.minConfidence, asPoints(cli))
    .addOption(new Option('--status <status>', filters.status).choices(STATUSES))
    .option('--project <project>', filters.project)
    .option('--path <path>', filters.path)
    .option('--limit <count>', filters.limit, asCount(cli))
    .option('--all', filters.all)
}
