import {
  commandsGuessed,
  commandsRun,
  shortened,
  type CommandRun,
  type ShellOptions,
} from '@/lib/domain/shell/commands'
import { carriersOf, readingsOf } from '@/lib/domain/shell/readings'
import type { ToolCall } from './call'
import { stopAfter } from './deadline'
import type { CommandPattern } from './patterns'

export type { ToolCall }

const MAX_PATH_LENGTH = 4096
const ALWAYS_QUICK_TO_PARSE = 2000
const PARSING_MS = 250
const QUOTED = /"(?:[^"\\]|\\[^])*"|'[^']*'/g

/** A tool call as the texts that patterns are tried on, each worked out once and only if asked for. */
export class Subject {
  readonly paths: string[]
  readonly contents: string[]
  private parsed?: CommandRun[]
  private carriers?: string[]
  private readonly readings = new Map<string, string[]>()

  constructor(
    readonly call: ToolCall,
    private readonly options?: ShellOptions,
  ) {
    this.paths = [call.projectPath, call.path].flatMap((path) =>
      path ? [path.slice(-MAX_PATH_LENGTH).replaceAll('\\', '/').replace(/^\.\//, '')] : [],
    )
    this.contents = call.content === undefined ? [] : [call.content]
  }

  /** Every word that any reading of the command can hold. */
  get commandWords(): string {
    const line = shortened(this.call.command ?? '')
    // Without expansions the shell only takes quotes away, so most calls never need the parser.
    if (!/[$`%]|[<>]\(/.test(line)) return line.replace(/\\\r?\n|["'\\]/g, '')
    const words = new Set(this.runs.flatMap((run) => [...run.forms.flat(), ...run.redirects]))
    const texts = new Set([...words].flatMap(({ value, written }) => [value, written]))
    return [line, ...texts].join(' ')
  }

  commandsFor({ view, viewName }: CommandPattern): string[] {
    this.carriers ??= [...new Set(this.runs.flatMap(carriersOf))]
    const shown = this.carriers.filter((word) => view.showsMessage([word]))
    return this.remember([viewName, ...shown].join(' '), () => [
      ...new Set(this.runs.flatMap((run) => readingsOf(run, view))),
    ])
  }

  /** The whole command line, as lessons-learned saw it. */
  legacyCommands(target: 'full' | 'executable'): string[] {
    if (this.call.command === undefined) return []
    return this.remember(target, () => {
      const line = shortened(this.call.command ?? '')
      if (target === 'full') return [line]
      // Emptied quotes alone would let `bash -c "…"` past a guard.
      const inQuotes = this.runs.filter((run) => run.quoted).map((run) => run.forms[0]!)
      const lines = [line, ...inQuotes.map((words) => words.map((word) => word.written).join(' '))]
      return lines.map((text) => text.replace(QUOTED, (quoted) => quoted[0]!.repeat(2)))
    })
  }

  private get runs(): CommandRun[] {
    const { command = '' } = this.call
    if (this.parsed) return this.parsed
    const parse = () => (this.parsed = command ? commandsRun(command, this.options) : [])
    if (command.length < ALWAYS_QUICK_TO_PARSE) return parse()
    stopAfter(PARSING_MS, parse)
    return (this.parsed ??= commandsGuessed(command, this.options))
  }

  private remember(name: string, work: () => string[]): string[] {
    let texts = this.readings.get(name)
    if (!texts) this.readings.set(name, (texts = work()))
    return texts
  }
}
