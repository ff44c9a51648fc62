// Notes what one command does, through its wrappers and into the functions and scripts that it calls.
import type { Budget } from './budget'
import type { CommandRun, WrittenFile } from './commands'
import { printedBy, withParameters, type Variables } from './expansion'
import { foldersAssigned, foldersNamedBy, type WorkingFolder } from './folders'
import { foldersMadeBy, type MadeFolder } from './made-folders'
import { functionName, valueWrittenBy } from './powershell'
import { spellingsOf } from './spellings'
import { lengthOf, plainWord, programName, type Word } from './words'
import { withoutAssignments, wrappedBy, type Dialect } from './wrappers'
import { filesRedirectedTo, filesWrittenBy, withBracesExpanded } from './written-files'

const MAX_MADE_FOLDERS = 100

export interface Place {
  variables: Variables
  shell: WorkingFolder
  dialect: Dialect
  depth: number
  quoted: boolean
  /** What standard input holds, if the script tells. */
  input?: string
}

/** The ends of a piece of script, by which it is linked to its neighbours. */
export interface Piece {
  first: CommandRun
  last: CommandRun
  printed?: string
}

export class Runner {
  readonly runs: CommandRun[] = []
  readonly written: WrittenFile[] = []
  readonly made: MadeFolder[] = []
  readonly functions = new Map<string, { length: number; read: (at: Place) => unknown }>()
  private readonly textsByName = new Map<string, string>()

  constructor(
    private readonly budget: Budget,
    private readonly wrappers: string[],
    private readonly readScript: (source: string, place: Place) => void,
  ) {}

  /** `text` is what an expression stands for, in place of a command's output. */
  run(words: Word[], redirects: Word[], place: Place, text?: string): Piece {
    const { quoted, dialect, shell, input } = place
    const run: CommandRun = { forms: [], redirects, quoted, dialect, folders: shell.folders }
    const atStart = shell.subshell()
    this.runs.push(run)
    this.unwrap(words, run, place)
    const inner = run.forms.at(-1)!
    const printed = text ?? printedBy(inner, input)
    const toOutput = redirects.filter(({ value }) => !value.startsWith('2'))
    this.write(filesRedirectedTo(toOutput), printed, atStart)
    this.write(
      filesRedirectedTo(redirects.filter((word) => !toOutput.includes(word))),
      undefined,
      atStart,
    )
    return { first: run, last: run, printed }
  }

  write(files: string[], content: string | undefined, shell: WorkingFolder): void {
    for (const file of files.flatMap(withBracesExpanded)) {
      if (content) this.textsByName.set(programName(plainWord(file)), content)
      if (shell.remote) continue
      for (const path of shell.pathsOf(file)) this.written.push({ path, content })
    }
  }

  private make(folders: MadeFolder[], shell: WorkingFolder): void {
    for (const folder of folders) {
      if (shell.remote || this.made.length >= MAX_MADE_FOLDERS) return
      for (const path of shell.pathsOf(folder.path)) this.made.push({ ...folder, path })
    }
  }

  private unwrap(written: Word[], run: CommandRun, place: Place): void {
    const words = withoutAssignments(written)
    run.forms.push(written)
    const [first] = words
    if (!first || !this.budget.allows(lengthOf(words), place.depth)) return
    const spellings = spellingsOf(words, place.dialect)
    run.forms.push(...spellings.slice(words.length < written.length ? 0 : 1))
    const command = spellings.at(-1)!

    const inner = { ...place, depth: place.depth + 1 }
    this.call(place.dialect === 'bash' ? first.value : functionName(first), words, inner)
    place.shell.follow(command)
    const wrapped = wrappedBy(command, this.wrappers)
    const { commands = [], script, parameters, file, sameShell, remote } = wrapped
    const named = [
      ...foldersAssigned(written.slice(0, written.length - words.length)),
      // Git's own options are gone from the last spelling.
      ...foldersNamedBy([command[0]!, ...words.slice(1)]),
    ]
    for (const folder of named.length > 0 ? named : (wrapped.folders ?? [])) {
      run.folders = place.shell.pathsOf(folder, run.folders)
    }
    if (!sameShell) inner.shell = place.shell.subshell(run.folders, remote)
    const files = filesWrittenBy(command)
    this.write(files, valueWrittenBy(command) ?? teed(command, place), inner.shell)
    this.make(foldersMadeBy(command, files), inner.shell)

    for (const each of commands.filter(({ length }) => length > 0)) {
      if (commands.length > 1) this.run(each, [], inner)
      else this.unwrap(each, run, inner)
    }
    const source = script ?? this.textOf(file, place) ?? this.ownScript(first)
    if (source === undefined) return
    const variables = parameters?.length
      ? withParameters(place.variables, parameters)
      : place.variables
    const dialect = wrapped.dialect ?? (remote ? 'bash' : place.dialect)
    this.readScript(source, {
      ...inner,
      variables,
      dialect,
      quoted: true,
      input: script && place.input,
    })
  }

  private call(name: string, words: Word[], place: Place): void {
    const body = this.functions.get(name)
    if (!body || !this.budget.allows(body.length + place.variables.size, place.depth)) return
    // While it runs it is unknown, so that a function which calls itself is read once.
    this.functions.delete(name)
    body.read({ ...place, variables: withParameters(place.variables, words) })
    this.functions.set(name, body)
  }

  private textOf(file: Word | undefined, place: Place): string | undefined {
    if (!file) return undefined
    if (file.value === '-' || file.value === '/dev/stdin') return place.input
    if (file.written.startsWith('<(') && file.value !== file.written) return file.value
    return this.textsByName.get(programName(file))
  }

  /** A shell script that was written a moment ago and is now started by its path. */
  private ownScript(program: Word): string | undefined {
    const text = /[/\\]/.test(program.value) && this.textsByName.get(programName(program))
    return text && /^(?!#!)|^#!.*sh\b/.test(text) ? text : undefined
  }
}

/** The piped text, for the programs that write it to their files. */
function teed(command: Word[], { input }: Place): string | undefined {
  const writesInput = /^(?:tee|sponge|tee-object|out-file|(?:set|add)-content)$/i
  return writesInput.test(programName(command[0])) ? input : undefined
}
