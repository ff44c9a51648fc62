/** One element of a regular expression, with the quantifier that follows it. */
export interface Atom {
  /** `other` is a class, a wildcard, an escape or a back-reference. */
  kind: 'literal' | 'boundary' | 'other' | 'group' | 'lookaround' | 'negative'
  /** A literal's character; the source text of a boundary or an `other`. */
  text: string
  branches: Atom[][]
  min: number
  max: number
}

const TOKEN =
  /\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|\[(?:\\[^]|[^\\\]])*\]|\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|c[a-zA-Z]|k<[^>]*>|\d+|[^])|\{\d+(?:,\d*)?\}\??|[*+?]\??|[^]/g

/** The alternatives of a pattern that compiles without flags. */
export function regexTree(pattern: string): Atom[][] {
  const root: Atom[][] = [[]]
  const open = [root]
  for (const token of pattern.match(TOKEN) ?? []) {
    const branches = open.at(-1)!
    const branch = branches.at(-1)!
    const repeated = /^(?:[*+?]|\{\d)/.test(token) && branch.at(-1)
    if (repeated) Object.assign(repeated, bounds(token))
    else if (token === '|') branches.push([])
    else if (token === ')') open.length = Math.max(1, open.length - 1)
    else {
      const atom = atomOf(token)
      branch.push(atom)
      if (token.startsWith('(')) open.push(atom.branches)
    }
  }
  return root
}

/** The source of each alternative that stands in no brackets. */
export function topBranches(pattern: string): string[] {
  const branches = ['']
  let depth = 0
  for (const token of pattern.match(TOKEN) ?? []) {
    depth += token.startsWith('(') ? 1 : token === ')' ? -1 : 0
    if (token === '|' && depth === 0) branches.push('')
    else branches[branches.length - 1] += token
  }
  return branches
}

function atomOf(token: string): Atom {
  const atom = (kind: Atom['kind'], text = token, branches: Atom[][] = []): Atom => ({
    kind,
    text,
    branches,
    min: 1,
    max: 1,
  })
  if (/^\(\?<?!$/.test(token)) return atom('negative', '', [[]])
  if (/^\(\?<?=$/.test(token)) return atom('lookaround', '', [[]])
  if (token.startsWith('(')) return atom('group', '', [[]])
  if (/^(?:[$^]|\\[bB])$/.test(token)) return atom('boundary')
  if (/^\\\W$/.test(token)) return atom('literal', token[1])
  return atom(token.length === 1 && token !== '.' ? 'literal' : 'other')
}

function bounds(quantifier: string): { min: number; max: number } {
  if (!quantifier.startsWith('{')) {
    return { min: quantifier[0] === '+' ? 1 : 0, max: quantifier[0] === '?' ? 1 : Infinity }
  }
  const [min, max = min] = quantifier.replace(/[{}?]/g, '').split(',')
  return { min: Number(min), max: max === '' ? Infinity : Number(max) }
}

/** An upper bound on the steps that a search through a text of this length can take. */
export function worstSteps(tree: Atom[][], patternLength: number, textLength: number): number {
  return (textLength + 1) * patternLength * waysToMatch(tree, textLength)
}

function waysToMatch(branches: Atom[][], textLength: number): number {
  let sum = 0
  for (const branch of branches) {
    let ways = 1
    for (const atom of branch) {
      const isBackReference = /^\\[\dk]/.test(atom.text)
      if (isBackReference || (atom.branches.length > 0 && atom.max > 1)) return Infinity
      if (atom.branches.length > 0) ways *= waysToMatch(atom.branches, textLength)
      if (atom.min !== 1 || atom.max !== 1) ways *= Math.min(atom.max, textLength) + 1
    }
    sum += ways
  }
  return sum
}
