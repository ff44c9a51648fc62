// The agent's calls of Lehrgeld itself.
import type { Call } from '@/hooks-client/hosts/event'
import type { CommandRun } from '@/lib/domain/shell/commands'
import { programName } from '@/lib/domain/shell/words'
import { scriptOf } from '@/lib/domain/triggers/targets'
import harmlessCommands from './harmless-commands.json' with { type: 'json' }

const PROGRAM = /^lehrgeld(?:\.(?:cjs|sh|cmd|ps1)|@.*)?$/i
const INTERPRETER = /^(?:node|sh|bash)$/

/**
 * The commands that only look or propose, unless they get one of these flags or too many arguments.
 * `npm run docs` writes the file from the command definitions, which are too slow for a hook to load.
 */
const HARMLESS: Record<string, { decidingFlags?: string[]; maxArguments?: number }> =
  harmlessCommands

export function isOwnTool({ tool }: Pick<Call, 'tool'>): boolean {
  return /^mcp__(?:plugin_)?lehrgeld_/.test(tool)
}

export interface OwnCommands {
  /** The arguments of each `lehrgeld` command that would decide something for the user. */
  deciding: string[][]
  /** The line holds more than one command. */
  several: boolean
  /**
   * The line runs only `lehrgeld` commands. Guards skip it, so that a guard can always be
   * inspected.
   */
  alone: boolean
}

export function ownCommandsIn(call: Call, wrappers: string[]): OwnCommands {
  const { command } = call
  if (!command || !/lehrgeld/i.test(command)) return { deciding: [], several: false, alone: false }
  const { runs, complete } = scriptOf(call, { wrappers })
  const own = runs.map(argumentsOf).filter((args) => args !== null)
  return {
    deciding: own.filter((args) => !isHarmless(args)),
    several: runs.length > 1,
    alone: complete && own.length > 0 && own.length === runs.length && !runs.some(writesToFile),
  }
}

function argumentsOf({ forms }: CommandRun): string[] | null {
  for (const words of forms.toReversed()) {
    const at = INTERPRETER.test(programName(words[0]))
      ? words.findIndex((word, index) => index > 0 && !word.value.startsWith('-'))
      : 0
    if (PROGRAM.test(programName(words[at]))) return words.slice(at + 1).map(({ value }) => value)
  }
  return null
}

function isHarmless(args: string[]): boolean {
  if (
    args.length <= 3 &&
    /^(?:--help|-h)$/.test(args.at(-1) ?? '') &&
    !args.slice(0, -1).some(isFlag)
  )
    return true
  const words = args.filter((arg) => !isFlag(arg))
  if (words.length === 0 || words[0] === 'help') return true
  return Object.entries(HARMLESS).some(
    ([name, { decidingFlags = [], maxArguments = Infinity }]) => {
      const path = name.split(' ')
      return (
        path.every((word, at) => words[at] === word) &&
        words.length - path.length <= maxArguments &&
        !args.some((arg) => decidingFlags.includes(arg.split('=')[0] ?? ''))
      )
    },
  )
}

function isFlag(arg: string): boolean {
  return arg.startsWith('-')
}

function writesToFile({ redirects }: CommandRun): boolean {
  return redirects.some(({ value }) => />/.test(value) && !/&\s*\d$|\/dev\/null$/.test(value))
}
