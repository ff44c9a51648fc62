import picomatch from 'picomatch'
import { escapeRegex } from './literal'

/** Braces inside braces, a range such as `{1..3}`, or a group such as `@(a|b)`. */
const EXTENDED = /\{[^}]*\{|\{\w+\.\.\w+\}|[@?*+!]\(.+\)/
const GLOB_TOKEN = /(?<=^|[/{,])\*\*\/|\/\*\*$|\*+|\[[^\]/]+\]|[^]/g

/**
 * A glob as the source of a regular expression for paths with forward slashes. As in .gitignore,
 * a name without a slash is found in any folder, and a folder stands for all that it holds.
 * Dot files are files like any other, and `(shop)` and `[id]` also match folders of that name.
 */
export function globSource(glob: string, anywhere = false): string {
  const path = glob.trim().replaceAll('\\', '/').replace(/\/$/, '')
  const start = anywhere || !path.includes('/') || path.startsWith('~/') ? '(?:^|/)' : '^/?'
  if (EXTENDED.test(path)) return extendedSource(path.replace(/^[.~]?\//, ''), start)
  const hasBraces = /^[^{}]*(?:\{[^{}]*\}[^{}]*)+$/.test(path)
  let inBraces = false
  const body = path.replace(/^[.~]?\//, '').replace(GLOB_TOKEN, (token) => {
    if (token === '**/') return '(?:.*/)?'
    if (token === '/**') return ''
    if (token.startsWith('*')) return token === '*' ? '[^/]*' : '.*'
    if (token === '?') return '[^/]'
    if (token.length > 1) return `(?:${characterClass(token.slice(1, -1))}${escapeRegex(token)})`
    if (hasBraces && /[{}]/.test(token)) {
      inBraces = token === '{'
      return inBraces ? '(?:' : ')'
    }
    return token === ',' && inBraces ? '|' : escapeRegex(token)
  })
  return `${start}${body}(?:/|$)`
}

/** Whether the glob names a place on the machine, and not only one in a project. */
export function isFullPath(glob: string): boolean {
  return /^(?:~?|[a-z]:)[/\\]/i.test(glob.trim())
}

function extendedSource(glob: string, start: string): string {
  // To the library, the brackets of `app/(shop)` would be a group.
  const escaped = glob.replace(/(?<![@?*+!])\(([^()|]*)\)/g, '\\($1\\)')
  // With `!(*.md)` for a folder's name, every file in any folder would match.
  const inFolder = /!\([^/]*$|\*\*$/.test(glob) ? [] : [`${escaped}/**`]
  const sources = [escaped, ...inFolder].map(
    (each) => picomatch.makeRe(each, { dot: true, nonegate: true, windows: false }).source,
  )
  return sources.map((source) => start + source.replace(/^\^/, '')).join('|')
}

function characterClass(members: string): string {
  const ranges = members.match(/.-./g) ?? []
  if (ranges.some((range) => range[0]! > range[2]!)) return ''
  return `[${members.replace(/^!/, '^')}]|`
}
