import type { CommandRun } from '@/lib/domain/shell/commands'
import { carriersOf, readingsOf } from '@/lib/domain/shell/readings'
import { ignoresCase } from '@/lib/domain/shell/spellings'
import type { CommandPattern } from './patterns'
import { isPowerShell, type Target } from './targets'

const MAX_PATH_LENGTH = 4096
const QUOTED = /"(?:[^"\\]|\\[^])*"|'[^']*'/g

/** A target as the texts that patterns are tried on, each worked out once and only if asked for. */
export class Subject {
  readonly paths: string[]
  readonly contents: string[]
  private readonly runs: CommandRun[]
  private carriers?: string[]
  private readonly readings = new Map<string, string[]>()

  constructor(readonly call: Target) {
    this.paths = [call.projectPath, call.path].flatMap((path) =>
      path ? [path.slice(-MAX_PATH_LENGTH).replaceAll('\\', '/').replace(/^\.\//, '')] : [],
    )
    this.contents = call.content === undefined ? [] : [call.content]
    this.runs = call.script?.runs ?? []
  }

  /** Windows finds a file in any letter case. */
  get pathsIgnoreCase(): boolean {
    return isPowerShell(this.call) || /^[a-z]:/i.test(this.call.path ?? '')
  }

  /** Every word that any reading of the command can hold. */
  get commandWords(): string {
    const words = new Set(this.runs.flatMap((run) => [...run.forms.flat(), ...run.redirects]))
    const texts = new Set([...words].flatMap(({ value, written }) => [value, written]))
    return [this.call.command, ...texts].join(' ').replace(/\\\r?\n|["'\\]/g, '')
  }

  /** The readings of the commands that ignore letter case, or of the others. */
  commandsFor({ view, viewName }: CommandPattern, caseless: boolean): string[] {
    this.carriers ??= [...new Set(this.runs.flatMap(carriersOf))]
    const shown = this.carriers.filter((word) => view.showsMessage([word]))
    return this.remember([viewName, caseless, ...shown].join(' '), () => {
      const runs = this.runs.filter((run) => ignoresCase(run) === caseless)
      return [...new Set(runs.flatMap((run) => readingsOf(run, view)))]
    })
  }

  /** The whole command line, as lessons-learned saw it. */
  legacyCommands(target: 'full' | 'executable'): string[] {
    const { command = '', script } = this.call
    const asWritten = ({ forms, redirects }: CommandRun) =>
      [...forms[0]!, ...redirects].map((word) => word.written).join(' ')
    return this.remember(target, () => {
      const line = script?.isAll
        ? command
        : this.runs
            .map((run) => `${asWritten(run)} ${run.next?.operator ?? ''}`)
            .join(' ')
            .trim()
      if (target === 'full') return [line]
      // Emptied quotes alone would let `bash -c "…"` past a guard.
      const lines = [line, ...this.runs.filter((run) => run.quoted).map(asWritten)]
      return lines.map((text) => text.replace(QUOTED, (quoted) => quoted[0]!.repeat(2)))
    })
  }

  private remember(name: string, work: () => string[]): string[] {
    let texts = this.readings.get(name)
    if (!texts) this.readings.set(name, (texts = work()))
    return texts
  }
}
