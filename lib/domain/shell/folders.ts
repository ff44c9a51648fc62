// Which folder a command works in. Paths have forward slashes, on Windows too.
import { posix } from 'node:path'
import { afterOptions, optionValues, programName, type Word } from './words'
import { FOLDER_OPTIONS, LEADING_OPTIONS } from './wrapper-table'

/** What is known of the machine. Without it, folders are relative to where the script starts. */
export interface Surroundings {
  cwd?: string
  /** The top folder of the repository that holds `cwd`. */
  root?: string
  home?: string
  isFolder?: (path: string) => boolean
}

/** Stands for a folder that only the running shell knows. It is taken to lie in the present one. */
const UNKNOWN = '…'
const MAX_FOLDERS = 8
const CHANGES_FOLDER = /^(?:cd|chdir|set-location|pushd|push-location)$/
const ABSOLUTE = /^(?:\/|[a-z]:\/|~(?:\/|$))/i

const KNOWN_STARTS: [RegExp, (here: string, around: Surroundings) => string][] = [
  [/^(?:~|\$\{?(?:env:)?(?:HOME|USERPROFILE)\}?)(?=\/|$)/i, (_, { home }) => home ?? '~'],
  [/^(?:\$\{?PWD\}?|\$\(pwd\)|`pwd`)(?=\/|$)/i, (here) => here],
  [
    /^(?:\$?\(git rev-parse --show-toplevel\)|\$\{?(?:env:)?\w+_PROJECT_DIR\}?)(?=\/|$)/,
    (_, { root }) => root ?? '.',
  ],
  [/^(?:\$\(mktemp\b[^)]*\)|\$\{?(?:TMPDIR|env:TE?MP)\}?)(?=\/|$)/i, () => `/tmp/${UNKNOWN}`],
]

/** Where a path leads from that folder. */
export function pathFrom(folder: string, written: string, around: Surroundings): string {
  const path = written.replaceAll('\\', '/')
  const [start, known] = KNOWN_STARTS.find(([pattern]) => pattern.test(path)) ?? []
  const rest = (start ? path.replace(start, '') : path).replace(/\$\([^()]*\)/g, UNKNOWN)
  const base = known?.(folder, around) ?? (ABSOLUTE.test(path) ? '' : folder)
  return posix.join(base.replaceAll('\\', '/'), rest).replace(/(?<=[^:])\/$/, '')
}

/** One shell's working folder. It is one of several after a `cd` that may or may not have run. */
export class WorkingFolder {
  /** Where the shell stays if its last `cd` fails, for a folder that is not there. */
  ifMissing: string[] = []
  private previous: string[]
  private pushed: string[][] = []

  constructor(
    public folders: string[],
    private readonly around: Surroundings,
    /** The shell runs on another machine, whose folders say nothing about ours. */
    readonly remote = false,
  ) {
    this.previous = folders
  }

  /** A shell that starts in these folders, and whose own `cd` ends with it. */
  subshell(folders = this.folders, remote = false): WorkingFolder {
    return new WorkingFolder(folders, this.around, remote || this.remote)
  }

  mayAlsoBe(folders: string[]): void {
    this.folders = [...new Set([...this.folders, ...folders])].slice(0, MAX_FOLDERS)
  }

  pathsOf(written: string, from = this.folders): string[] {
    if (this.remote) return from
    return [...new Set(from.map((folder) => pathFrom(folder, written, this.around)))]
  }

  /** Follows `cd` and its relatives. */
  follow(words: Word[]): void {
    const program = programName(words[0]).toLowerCase()
    const before = this.folders
    if (/^(?:popd|pop-location)$/.test(program)) this.folders = this.pushed.pop() ?? before
    if (!CHANGES_FOLDER.test(program)) return
    const [target = '~'] = words
      .slice(1)
      .map(({ value }) => value)
      .filter((value) => !/^(?:-.+|\/d)$/.test(value))
    if (program.startsWith('push')) this.pushed.push(before)
    this.folders = target === '-' ? this.previous : this.pathsOf(target)
    this.previous = before
    const isMissing = (folder: string) =>
      this.around.isFolder?.(folder) === false && !folder.includes(UNKNOWN)
    this.ifMissing = this.folders.some(isMissing) ? before : []
  }
}

/** The folders that a command's own options send it to, each from the one before: `git -C a -C b`. */
export function foldersNamedBy(words: Word[]): string[] {
  const program = programName(words[0])
  const options = FOLDER_OPTIONS.get(program)
  if (!options) return []
  if (program !== 'git') return optionValues(words.slice(1), options)
  // After the subcommand, -C means something else.
  const own = words.slice(1, afterOptions(words, 1, LEADING_OPTIONS.get(program)))
  const tree = optionValues(own, '--work-tree').at(-1) ?? optionValues(own, '--git-dir').at(-1)
  return [...optionValues(own, options), ...(tree ? [workTreeOf(tree)] : [])]
}

/** The folder that `GIT_DIR=…` or `GIT_WORK_TREE=…` before a command names. */
export function foldersAssigned(assignments: Word[]): string[] {
  const valueOf = (name: string) =>
    assignments.find(({ value }) => value.startsWith(name))?.value.slice(name.length)
  const tree = valueOf('GIT_WORK_TREE=') ?? valueOf('GIT_DIR=')
  return tree ? [workTreeOf(tree.replace(/["']/g, ''))] : []
}

function workTreeOf(path: string): string {
  return path.replace(/(?<=^|[/\\])\.git[/\\]?$/, '.')
}
