// What a call acts on: each folder in which it runs commands, and each file that it touches.
import { posix } from 'node:path'
import {
  guessScript,
  readScript,
  type Script,
  type ShellOptions,
} from '@/lib/domain/shell/commands'
import { pathFrom } from '@/lib/domain/shell/folders'
import { mayBeMade } from '@/lib/domain/shell/made-folders'
import { namesOf, partsOf, type ToolCall } from './call'
import { stopAfter } from './deadline'

export interface Target extends ToolCall {
  /** Where its commands run, or the folder of its file. */
  folder: string
  /** The commands that run in that folder. `isAll`: the call has no others. */
  script?: Pick<Script, 'runs' | 'complete'> & { isAll: boolean }
  /** The call itself makes that folder, if it is not there yet. */
  makesFolder?: boolean
  /** A shell command writes the file. */
  byShell?: true
  /** The file is another project's, so only a pattern that gives its full path can mean it. */
  foreign?: true
}

const ALWAYS_QUICK_TO_PARSE = 2000
const PARSING_MS = 500
const MAX_FOLDERS = 100

export function targetsOf(call: ToolCall, options: ShellOptions = {}): Target[] {
  const cwd = pathFrom(options.cwd ?? '.', '.', options)
  const ofFile = (part: ToolCall, path: string) => ({ ...part, path, folder: posix.dirname(path) })
  return partsOf(call).flatMap((part): Target[] => {
    if (part.path) return [ofFile(part, pathFrom(cwd, part.path, options))]
    if (part.command === undefined) return [{ ...part, folder: cwd }]
    const { runs, written, made, complete } = scriptOf(part, { ...options, cwd })
    const folders = new Set(runs.length > 0 ? runs.flatMap((run) => run.folders) : [cwd])
    const inFolders = [...folders].slice(0, MAX_FOLDERS).map((folder) => {
      const here = runs.filter((run) => run.folders.includes(folder))
      const isAll = here.length === runs.length
      const script = { runs: here, complete: complete && folders.size <= MAX_FOLDERS, isAll }
      return { ...part, folder, script, makesFolder: mayBeMade(made, folder) }
    })
    const write = { ...part, command: undefined, aliases: [...namesOf(part), 'Bash'] }
    const files = written.map(({ path, content }): Target => {
      return { ...ofFile(write, path), content, kind: 'write', byShell: true }
    })
    return [...inFolders, ...files]
  })
}

/** The call's command, read in its own shell's language and within a time limit. */
export function scriptOf(call: ToolCall, given: ShellOptions): Script {
  const { command = '' } = call
  const options: ShellOptions = { ...given, dialect: isPowerShell(call) ? 'powershell' : 'bash' }
  if (command.length < ALWAYS_QUICK_TO_PARSE) return readScript(command, options)
  let script: Script | undefined
  stopAfter(PARSING_MS, () => (script = readScript(command, options)))
  return script ?? guessScript(command, options)
}

export function isPowerShell(call: ToolCall): boolean {
  return namesOf(call).some((name) => /^powershell$/i.test(name))
}
