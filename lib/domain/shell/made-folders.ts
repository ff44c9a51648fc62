// The folders that a command makes. A worktree is left out, so that it keeps the session's guards.
import { operandsOf, programName, type Word } from './words'
import { withBracesExpanded } from './written-files'

export interface MadeFolder {
  path: string
  /** Any folder below it may exist too, as in a clone. */
  filled: boolean
}

const GIT_VALUED = [
  '-b -o -c -u -j --branch --initial-branch --origin --config --depth --filter --template --jobs',
  '--reference --reference-if-able --revision --separate-git-dir --shallow-since --shallow-exclude',
].join(' ')

const empty = (path: string): MadeFolder => ({ path, filled: false })
const filled = (path: string): MadeFolder => ({ path, filled: true })

/** `words` begins at the program that does the work, after any wrappers. It writes `files`. */
export function foldersMadeBy(words: Word[], files: string[]): MadeFolder[] {
  const program = programName(words[0]).toLowerCase()
  if (program === 'mktemp') return [filled('$(mktemp)')]
  if (/^(?:mkdir|md)$/.test(program))
    return operandsOf(words.slice(1), '-m --mode').flatMap(withBracesExpanded).map(empty)
  if (program === 'new-item') return files.map(empty)
  if (/^(?:cp|rsync|copy-item)$/.test(program)) return files.map(filled)
  const at = /^(?:git|hg)$/.test(program) ? 1 : /^(?:gh|glab)$/.test(program) ? 2 : 0
  const action = at > 0 && words[at]?.value
  if (action !== 'clone' && action !== 'init') return []
  const [first, named] = operandsOf(words.slice(at + 1), GIT_VALUED)
  if (!first) return []
  if (action === 'init') return [empty(first)]
  // After `--`, gh takes options for git.
  if (named && !named.startsWith('-')) return [filled(named)]
  const name = first.split(/[/:\\]/).findLast((part) => part && part !== '.git')
  const suffix = words.some(({ value }) => /^--(?:bare|mirror)$/.test(value)) ? '.git' : ''
  return name ? [filled(name.replace(/\.git$/, '') + suffix)] : []
}

const holds = (outer: string, inner: string) => `${inner}/`.startsWith(`${outer}/`)

/** Whether that folder exists once these are made. So do the folders above them. */
export function isMade(made: MadeFolder[], folder: string): boolean {
  return made.some(({ path, filled }) => holds(folder, path) || (filled && holds(path, folder)))
}

/** Any program, such as `tar`, may have made a folder inside a new one. */
export function mayBeMade(made: MadeFolder[], folder: string): boolean {
  return made.some(({ path }) => holds(folder, path) || holds(path, folder))
}
