import { InvalidArgumentError, type Command } from 'commander'
import { withoutBom } from '@/hooks-client/machine/files'
import { toPoints } from '@/lib/domain/confidence/points'
import { Refusal } from '@/lib/domain/refusal'
import { programWords, type CommandGroup } from '@/lib/i18n/cli/program'
import type { Cli } from './cli'

/** Adds one subject's commands to the program. */
export type Commands = (program: Command, cli: Cli) => void

/** The commands under one title of `--help`. */
export interface Group {
  title: CommandGroup
  commands: Commands[]
}

interface CommandHelp {
  /** The name and its arguments: `show <id>`. */
  usage: string
  summary: string
  /** Each without the leading "lehrgeld". */
  examples: string[]
  /** Whether it decides for the user, who must then confirm an agent's call: always, never, or with one of these flags or arguments. */
  decides: boolean | string[]
}

export const decidesOf = new WeakMap<Command, CommandHelp['decides']>()

/** A command with its help and `--json`. Go on with commander's `option` and `action`. */
export function addCommand(
  parent: Command,
  cli: Cli,
  { usage, summary, examples, decides }: CommandHelp,
): Command {
  const words = programWords[cli.language]
  const lines = examples.map((example) => `  lehrgeld ${example}`)
  const command = parent
    .command(usage)
    .description(summary)
    .option('--json', words.json)
    .addHelpText('after', ['', words.examples, ...lines].join('\n'))
  decidesOf.set(command, decides)
  return command
}

/** Reads a flag's value from 0 to 1 as whole points. A decimal comma is fine. */
export function asPoints(cli: Cli): (text: string) => number {
  return (text) => {
    const value = Number(text.replace(',', '.'))
    if (text.trim() && value >= 0 && value <= 1) return toPoints(value)
    throw new InvalidArgumentError(programWords[cli.language].needsFraction)
  }
}

export function asCount(cli: Cli): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text)) return Number(text)
    throw new InvalidArgumentError(programWords[cli.language].needsWholeNumber)
  }
}

export function parseJsonArgument(text: string): unknown {
  try {
    return JSON.parse(withoutBom(text))
  } catch (error) {
    const cause = error instanceof Error ? error.message : ''
    throw new Refusal('invalid', {
      en: `That is not valid JSON (${cause}). In a shell, put single quotes around it.`,
      de: `Das ist kein gültiges JSON (${cause}). Setze es in der Shell in einfache Anführungszeichen.`,
    })
  }
}
