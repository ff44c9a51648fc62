// The folders that a command makes. A worktree is left out, since it belongs to the same project.
import { operandsOf, programName, type Word } from './words'
import { withBracesExpanded } from './written-files'

export interface MadeFolder {
  path: string
  /** Any folder below it may exist too, as in a clone. */
  filled: boolean
}

const CLONE_VALUED =
  '-b -o -c -u -j --branch --origin --config --depth --filter --reference --template --jobs'

/** `words` begins at the program that does the work, after any wrappers. */
export function foldersMadeBy(words: Word[]): MadeFolder[] {
  const program = programName(words[0]).toLowerCase()
  if (program === 'mktemp') return [{ path: '$(mktemp)', filled: true }]
  if (program === 'mkdir') {
    const paths = operandsOf(words.slice(1), '-m --mode').flatMap(withBracesExpanded)
    return paths.map((path) => ({ path, filled: false }))
  }
  const at = program === 'git' ? 1 : /^(?:gh|glab)$/.test(program) ? 2 : 0
  if (at === 0 || words[at]?.value !== 'clone') return []
  const [source = '', named] = operandsOf(words.slice(at + 1), CLONE_VALUED)
  // After `--`, gh takes options for git.
  const path = named && !named.startsWith('-') ? named : nameOfClone(source)
  return path ? [{ path, filled: true }] : []
}

function nameOfClone(source: string): string | undefined {
  const name = source.split(/[/:]/).findLast((part) => part && part !== '.git')
  return name?.replace(/\.git$/, '')
}

/** Whether that folder exists once these are made. So do the folders above them. */
export function isMade(made: MadeFolder[], folder: string): boolean {
  const holds = (outer: string, inner: string) => `${inner}/`.startsWith(`${outer}/`)
  return made.some(({ path, filled }) => holds(folder, path) || (filled && holds(path, folder)))
}
