import { Command, CommanderError } from 'commander'
import { storeFile } from '@/hooks-client/store/store'
import { isRefusal } from '@/lib/domain/refusal'
import { programWords } from '@/lib/i18n/cli/program'
import { version } from '@/package.json'
import { Cli } from './cli'
import type { Group } from './command'
import { syncFirstIfNew } from './sync'

const EXIT = { done: 0, failed: 1, wrongUsage: 2, interrupted: 130 } as const
const MIN_HELP_COLUMN_WIDTH = 16

export function buildProgram(cli: Cli, groups: Group[]): Command {
  const words = programWords[cli.language]
  const program = new Command('lehrgeld')
    .description(words.description)
    .version(version, '-V, --version', words.version)
    .helpOption('-h, --help', words.help)
    .helpCommand('help [command]', words.help)
    .option('--json', words.json)
    .showHelpAfterError(words.helpHint)
    .configureHelp({
      styleTitle: words.fromCommander,
      styleOptionDescription: words.fromCommander,
      styleArgumentDescription: words.fromCommander,
      subcommandTerm: shortUsage,
      minWidthToWrap: MIN_HELP_COLUMN_WIDTH,
    })
    .configureOutput({ outputError: (text, write) => write(words.fromCommander(text)) })
    .addHelpText('after', words.firstSteps)
    .exitOverride()
    .hook('preAction', async (_program, command) => {
      cli.json = command.optsWithGlobals<{ json?: boolean }>().json === true
      await syncFirstIfNew(cli, command)
    })
  for (const { title, commands } of groups) {
    program.commandsGroup(words.groups[title])
    for (const add of commands) add(program, cli)
  }
  // Once more, or it would stand in a group of its own.
  return program.helpCommand('help [command]', words.help)
}

/** Without aliases and "[options]", which would leave a narrow terminal no room for the summary. */
function shortUsage(command: Command): string {
  return `${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim()
}

/** Runs this process's command line. */
export async function runProgram(groups: Group[]): Promise<void> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : 1),
  )
  process.exitCode = await exitStatusOf(process.argv.slice(2), groups)
}

async function exitStatusOf(args: string[], groups: Group[]): Promise<number> {
  const cli = new Cli()
  try {
    await buildProgram(cli, groups).parseAsync(args, { from: 'user' })
    cli.finish()
    return Number(process.exitCode ?? EXIT.done)
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage
    if (error instanceof Error && error.name === 'AbortError') {
      cli.finish()
      return EXIT.interrupted
    }
    cli.note(causeOf(error, cli))
    return EXIT.failed
  }
}

function causeOf(error: unknown, { language }: Cli): string {
  if (isRefusal(error)) return error.sentence[language]
  if (!(error instanceof Error)) return String(error)
  if (process.env.LEHRGELD_DEBUG) return error.stack ?? error.message
  const words = programWords[language]
  const fromStore = 'code' in error && String(error.code).startsWith('SQLITE')
  return fromStore ? words.storeFailed(storeFile(), error.message) : words.failed(error.message)
}
