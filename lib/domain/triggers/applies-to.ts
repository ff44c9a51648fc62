// Folder scope: whether the part of the project in which something happens lies in `appliesTo`.
import { memoize } from '@/lib/domain/memoize'
import { globSource } from './glob'

/** Where something happens, from the repository's root. The root itself is the empty folder. */
export interface Location {
  files: string[]
  folders: string[]
}

/** The end of a glob that chooses among the files of a folder, such as `*.ts` or `**`. */
const FILE_CHOICE = /(?:^|\/)(?:\*\*\/)*(?:\*+|[^/]*\*[^/]*\.[^/]+)$/
const MAX_CACHED_GLOBS = 1000

const regexOf = memoize(MAX_CACHED_GLOBS, (glob: string) => new RegExp(globSource(glob)))

/** A glob that begins with `!` takes its files out again. */
export function appliesAt(appliesTo: string[] | undefined, { files, folders }: Location): boolean {
  if (!appliesTo) return true
  const { included, excluded } = bySign(appliesTo)
  const isCovered = (path: string, covers: (glob: string, path: string) => boolean): boolean =>
    included.some((glob) => covers(glob, path)) && !excluded.some((glob) => coversFile(glob, path))
  return (
    files.some((file) => isCovered(file, coversFile)) ||
    folders.some((folder) => isCovered(folder, coversFolder))
  )
}

/** Sorts paths whose kind is not known. One with an extension is taken for a file. */
export function locationOf(paths: string[]): Location {
  const isFile = (path: string): boolean => /[^/]\.\w+$/.test(path)
  return { files: paths, folders: paths.filter((path) => !isFile(path)) }
}

/** The globs in a list with commas, as Cursor and Copilot write it. `*.{ts,tsx}` stays one. */
export function splitGlobs(list: string): string[] {
  const globs = ['']
  let depth = 0
  for (const character of list) {
    if ('{['.includes(character)) depth++
    if ('}]'.includes(character)) depth--
    if (character === '\n' || (character === ',' && depth <= 0)) globs.push('')
    else globs[globs.length - 1] += character
  }
  return globs.flatMap((glob) => glob.trim() || [])
}

/** The folders and files that a checkout must have for these globs to cover anything. */
export function namedPaths(appliesTo: string[]): string[] {
  const paths = bySign(appliesTo).included.map((glob) => fixedFolder(glob).slice(0, -1))
  return [...new Set(paths.filter(Boolean))]
}

/** False only where it is plain that no file lies in both: other folders, or other file types. */
export function canOverlap(a: string[] | undefined, b: string[] | undefined): boolean {
  if (!a || !b) return true
  const startsAlike = (x: string, y: string): boolean => x.startsWith(y) || y.startsWith(x)
  const endsAlike = (x: string, y: string): boolean => x.endsWith(y) || y.endsWith(x)
  return bySign(a).included.some((x) =>
    bySign(b).included.some(
      (y) => startsAlike(fixedFolder(x), fixedFolder(y)) && endsAlike(fileType(x), fileType(y)),
    ),
  )
}

function bySign(globs: string[]): { included: string[]; excluded: string[] } {
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  const included = globs.filter((glob) => !glob.startsWith('!'))
  return { included: included.length > 0 ? included : ['**'], excluded }
}

function coversFile(glob: string, path: string): boolean {
  return regexOf(glob).test(path)
}

/** `src/*.ts` covers the folder `src`, and `*.ts` covers every folder. */
function coversFolder(glob: string, folder: string): boolean {
  if (!FILE_CHOICE.test(glob)) return coversFile(glob, folder)
  const holder = glob.replace(FILE_CHOICE, '')
  return /^(?:\.|\*\*)?$/.test(holder) || coversFile(`${holder}/**`, folder)
}

/** The folders before the first wildcard. A bare name is found in any folder, so it has none. */
function fixedFolder(glob: string): string {
  const path = glob.replace(/\/$/, '')
  if (!path.includes('/')) return ''
  return /^(?:(?![^/]*[@+!]\()[^/*?[{]+\/)*/.exec(`${path.replace(/^\.?\//, '')}/`)![0]
}

function fileType(glob: string): string {
  return /\*((?:\.\w+)+)$/.exec(glob)?.[1] ?? ''
}
