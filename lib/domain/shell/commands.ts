import type { Surroundings } from './folders'
import type { MadeFolder } from './made-folders'
import { walk } from './walk'
import type { Word } from './words'
import type { Dialect } from './wrappers'

export interface ShellOptions extends Surroundings {
  /** Programs that run their arguments as a command, beyond those that are known. */
  wrappers?: string[]
  dialect?: Dialect
}

export interface CommandRun {
  /** As written, and then from each program on: `A=1 sudo /bin/rm x` ends in `rm x`. */
  forms: Word[][]
  /** Each an operator and its target. */
  redirects: Word[]
  /** It stood in a string that another program runs, as with `bash -c`. */
  quoted: boolean
  dialect: Dialect
  /** Where it works, after `cd` and options such as `git -C`. Several if the script leaves it open. */
  folders: string[]
  next?: { operator: string; command: CommandRun }
}

export interface WrittenFile {
  path: string
  /** The text being written, where the script tells. */
  content?: string
}

export interface Script {
  runs: CommandRun[]
  /** The files that it plainly writes, moves or deletes. */
  written: WrittenFile[]
  made: MadeFolder[]
  /** False if it is too long or too deeply nested to be read to its end. */
  complete: boolean
}

const MAX_SKIMMED_LENGTH = 64_000

/** What the shell would really do with this script. Nothing is executed. */
export function readScript(script: string, options: ShellOptions = {}): Script {
  return walk(script, options, true)
}

/** The same without the parser, which takes seconds over brackets that are opened by the hundred. */
export function guessScript(script: string, options: ShellOptions = {}): Script {
  return { ...walk(shortened(script), options, false), complete: false }
}

/** For readers other than triggers. Of a very long script they get only the start and the end. */
export function commandsRun(script: string, options: ShellOptions = {}): CommandRun[] {
  return readScript(shortened(script), options).runs
}

function shortened(script: string): string {
  if (script.length <= MAX_SKIMMED_LENGTH) return script
  return `${script.slice(0, MAX_SKIMMED_LENGTH / 2)} ${script.slice(-MAX_SKIMMED_LENGTH / 2)}`
}
