import type { Triggers } from '@/lib/domain/content/content'
import type { View } from '@/lib/domain/shell/readings'
import { globSource } from './glob'
import { regexTree, topBranches, type Atom } from './regex-tree'

export type Field = 'command' | 'path' | 'content'

export interface Pattern {
  source: string
  regex: RegExp
  tree: Atom[][]
}

export interface CommandPattern extends Pattern {
  view: View
  /** Equal for patterns that see the same text as long as no message is involved. */
  viewName: string
}

/** A match begins with the command, or else at something that is no word: a flag, a path, a `>`. */
const AT_PROGRAM_OR_FLAG = String.raw`(?:^|(?!(?<=\w)-)(?=\s?[^\w\s]))`
/** `pytest-watch` and `pytest/run.sh` are other programs than `pytest`. */
const NOT_INSIDE_PROGRAM = String.raw`(?!(?<=^\w{1,40})[-/]|(?<=^[a-z]{1,40})=)`
/** A pattern that ends in `--force\b` means that flag, and not `--force-if-includes`. */
const NOT_INSIDE_FLAG = String.raw`(?!(?<=\s--[\w-]{1,40})-)`
const SINGLE_FLAG = /(?:^|\\s|[^\w-])-[a-zA-Z](?:\\[bs]|[ )|]|$)/
/** Also whatever might stand for one: `-[a-z]*f`, `-(rf|fr)`, `-\w+`. */
const FLAG_BUNDLE = /(?:^|\\s|[^\w-])(?<!\(\?!)-(?!-|[a-zA-Z](?:\\[bs]|[ )|]|$))/
/** The character that a pattern opens with any number of: the dot of `.*x`, the `\s` of `\s+x`. */
const OPENING_RUN = /^(?:\.|\\[sSwWdD]|\[(?:\\[^]|[^\\\]])*\])(?=[*+])/
const OPENING_DOTS = /^\.(?=[*+])/
const KEPT_AT_MOST = 2000
const compiled = new Map<string, Pattern | null>()

/** Null if the source does not compile. */
export function plainPattern(source: string, flags = ''): Pattern | null {
  return cache(`${flags}/${source}`, () => ({
    source,
    regex: new RegExp(fromStartOfRun(new RegExp(source).source, OPENING_RUN), flags),
    tree: regexTree(source),
  }))
}

export function commandPattern(source: string): CommandPattern | null {
  return cache(`command/${source}`, () => {
    const { tree } = plainPattern(source) ?? {}
    if (!tree) return null
    const named = namedCharacters(tree)
    const quotes = /["']/.test(named)
    const reach = /&&|;|\|\|/.test(named) ? 'script' : named.includes('|') ? 'pipeline' : 'command'
    const flagsApart = SINGLE_FLAG.test(source) && !FLAG_BUNDLE.test(source)
    const [variables, backslashes] = [named.includes('$'), named.includes('\\')]
    const body = fromStartOfRun(source, OPENING_DOTS)
    const end = source.endsWith('\\b') ? NOT_INSIDE_FLAG : ''
    const showsMessage = (carriers: string[]) =>
      carriers.some((word) => (word.startsWith('-') ? named : named.toLowerCase()).includes(word))
    return {
      source,
      regex: new RegExp(`${AT_PROGRAM_OR_FLAG}(?:${body})${NOT_INSIDE_PROGRAM}${end}`),
      tree,
      view: { quotes, variables, backslashes, reach, flagsApart, showsMessage },
      viewName: [quotes, variables, backslashes, reach, flagsApart].join(),
    } satisfies CommandPattern
  })
}

export function pathPattern(pattern: string, { legacy }: Triggers): Pattern | null {
  if (!legacy) return plainPattern(globSource(pattern))
  const isRegex = /[\\^$|+()[\]]|\{\d/.test(pattern)
  return plainPattern(isRegex ? pattern : globSource(pattern, true), 'i')
}

export function caseless(pattern: Pattern): Pattern {
  const { source, flags } = pattern.regex
  if (flags.includes('i')) return pattern
  return cache(`caseless/${source}`, () => ({ ...pattern, regex: new RegExp(source, 'i') }))!
}

/**
 * The same pattern, tried only where its opening run begins. `.*x` is otherwise tried from each
 * character of a line to its end, which takes seconds for a minified file.
 */
function fromStartOfRun(source: string, opening: RegExp): string {
  return topBranches(source)
    .map((branch) => branch.replace(opening, (character) => `(?<!${character})${character}`))
    .join('|')
}

/** What the pattern spells out. `(^|;)` and `(;|$)` only mark an edge, `[^|]` only keeps out. */
function namedCharacters(branches: Atom[][]): string {
  const isEdge = (atom: Atom) =>
    atom.branches.some((branch) =>
      branch.some(
        ({ kind, text }) => kind === 'boundary' && /[$^]/.test(text) && branch.length <= 2,
      ),
    )
  const spelled = (atom: Atom): string => {
    if (atom.kind === 'literal') return atom.text
    if (atom.branches.length === 0)
      return /^\[(?:\||\|&|["']+)\]$/.test(atom.text) && atom.min > 0 ? atom.text : ' '
    const inner = namedCharacters(atom.branches)
    return isEdge(atom) ? inner.replace(/[|&;]/g, '') : inner
  }
  return branches.map((branch) => branch.map(spelled).join('')).join(' ')
}

function cache<Kind extends Pattern>(key: string, compile: () => Kind | null): Kind | null {
  if (compiled.has(key)) return compiled.get(key) as Kind | null
  if (compiled.size >= KEPT_AT_MOST) compiled.clear()
  let pattern: Kind | null = null
  try {
    pattern = compile()
  } catch {
    // The caller reports the learning as broken.
  }
  compiled.set(key, pattern)
  return pattern
}
