// A second import follows the files: this finds the learning that each rule became the last time.
import { wordsOf } from '@/lib/domain/language/words'
import {
  fingerprintsOf,
  isActive,
  type Learning,
  type Revision,
} from '@/lib/domain/learning/learning'
import type { Reading, Row } from '@/lib/formats/reading'
import { wholeText, wordingOf } from './wording'

/** A learning of the project that came from a rule file. */
export interface KnownRule {
  learning: Learning
  past: Revision[]
}

export interface Coverage {
  /** Whether a file that was not read is known to be deleted. */
  isDeleted(file: string): boolean
  /** Whether the file's path is certain. An uploaded `AGENTS.md` may come from any folder. */
  isPlaced(file: string): boolean
}

/** The share of words that a reworded rule keeps; less will do where it stands in the same place. */
const MIN_LIKENESS = { anywhere: 0.55, inPlace: 0.3 }
const MAX_NEIGHBOURS_COMPARED = 100

type Pairs = Map<Row, KnownRule>

/**
 * The readings with the learning's id on each paired row, and the learnings whose rule is gone. A
 * skipped statement that is paired was taken by the user before, so it becomes a row.
 */
export function pairWithKnown<Source extends Reading>(
  sources: Source[],
  known: KnownRule[],
  { isDeleted, isPlaced }: Coverage,
): { sources: Source[]; gone: Learning[] } {
  const files = new Set(sources.map(({ ruleFile }) => ruleFile))
  const isLost = (file = '') => !files.has(file) && isDeleted(file)
  const pairs: Pairs = new Map()
  const free = new Set(known)
  const take = (found: Pairs): void =>
    found.forEach((rule, row) => free.delete(rule) && pairs.set(row, rule))
  const freeIn = (isIn: (file?: string) => boolean) =>
    [...free].filter(({ learning }) => isIn(learning.ruleFile?.file))
  const open = ({ ruleFile, rows, skipped = [] }: Reading): Row[] =>
    ruleFile ? [...rows, ...skipped].filter((row) => !pairs.has(row)).sort(byLine) : []

  for (const source of sources)
    take(
      unchanged(
        open(source),
        freeIn((file) => file === source.ruleFile),
      ),
    )
  // A rule may have moved to another file.
  for (const source of sources)
    take(
      unchanged(
        open(source),
        freeIn((file) => files.has(file) || isLost(file)),
      ),
    )

  const followed = new Set<string | undefined>()
  for (const source of sources) {
    const { ruleFile: path } = source
    if (!path) continue
    const before = known.filter(
      ({ learning }) => learning.ruleFile?.file === path && isActive(learning),
    )
    const found = reworded(
      open(source),
      freeIn((file) => file === path),
      pairs,
    )
    const missing = before.filter((rule) => free.has(rule)).length - found.size
    if (!isPlaced(path) && missing * 2 > before.length) continue
    followed.add(path)
    take(found)
    // Release 0.1.0 noted no file.
    take(
      reworded(
        open(source),
        freeIn((file) => !file || isLost(file)),
        new Map(),
      ),
    )
  }

  const withId = (row: Row): Row => {
    const id = pairs.get(row)?.learning.id
    return id ? { row: row.row, read: () => ({ ...row.read(), id }) } : row
  }
  return {
    sources: sources.map((source) => {
      const { ruleFile, rows, skipped = [] } = source
      if (!ruleFile) return source
      const taken = [...rows, ...skipped.filter((row) => pairs.has(row))].sort(byLine)
      return {
        ...source,
        rows: taken.map(withId),
        skipped: skipped.filter((row) => !pairs.has(row)),
      }
    }),
    gone: freeIn((file) => file !== undefined && (followed.has(file) || isLost(file)))
      .map(({ learning }) => learning)
      .filter(isActive),
  }
}

/** Every wording that the learning has had. */
export function wordingsOf({ learning, past }: KnownRule): string[] {
  return [
    ...fingerprintsOf(learning),
    ...[learning, ...past].map(({ content }) => wordingOf(content)),
  ]
}

function unchanged(rows: Row[], known: KnownRule[]): Pairs {
  if (known.length === 0 || rows.length === 0) return new Map()
  const activeLast = known.toSorted(
    (a, b) => Number(isActive(a.learning)) - Number(isActive(b.learning)),
  )
  const byWording = new Map(
    activeLast.flatMap((rule) => wordingsOf(rule).map((it) => [it, rule] as const)),
  )
  return new Map(
    rows.flatMap((row) => {
      const rule = byWording.get(row.read().fingerprint ?? '')
      return rule ? [[row, rule] as const] : []
    }),
  )
}

/** The most alike first. `settled` tells by how many lines the rules before a row have moved. */
function reworded(rows: Row[], known: KnownRule[], settled: Pairs): Pairs {
  const lineOf = ({ learning }: KnownRule): number => learning.ruleFile?.line ?? 0
  const rules = known
    .toSorted((a, b) => lineOf(a) - lineOf(b))
    .map((rule) => ({
      rule,
      texts: [rule.learning, ...rule.past].map(
        ({ content }) => new Set(wordsOf(wholeText(content))),
      ),
    }))
  if (rules.length === 0) return new Map()
  const moves = [...settled].filter(
    ([row]) => row.read().ruleFile?.file === rows[0]?.read().ruleFile?.file,
  )
  const candidates = rows.flatMap((row, at) => {
    const words = new Set(wordsOf(wholeText(row.read().content)))
    const above = moves.findLast(([other]) => other.row < row.row)
    const formerLine = row.row - (above ? above[0].row - lineOf(above[1]) : 0)
    const middle = Math.round((at * rules.length) / rows.length)
    return rules
      .slice(Math.max(0, middle - MAX_NEIGHBOURS_COMPARED), middle + MAX_NEIGHBOURS_COMPARED)
      .map(({ rule, texts }) => ({
        row,
        rule,
        score: Math.max(...texts.map((it) => likeness(words, it))),
      }))
      .filter(
        ({ rule, score }) =>
          score >= MIN_LIKENESS[lineOf(rule) === formerLine ? 'inPlace' : 'anywhere'],
      )
  })
  const pairs: Pairs = new Map()
  const used = new Set<KnownRule>()
  for (const { row, rule } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(row) || used.has(rule)) continue
    pairs.set(row, rule)
    used.add(rule)
  }
  return pairs
}

function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size)
}

function byLine(a: Row, b: Row): number {
  return a.row - b.row
}
