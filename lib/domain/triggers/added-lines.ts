// Tries path and content triggers on what a diff adds, and finds the lines on which they fire.
import type { Triggers } from '@/lib/domain/content/content'
import { stopAfter } from './deadline'
import { forEachKey, needsOf } from './keys'
import { matchTrials, textPatternsOf } from './match'
import { plainPattern } from './patterns'
import { Subject } from './subject'

/** Added lines that follow one another. A pattern may span them. */
export interface AddedBlock {
  start: number
  lines: string[]
  /** The line before the first. */
  above: string
}

export interface ChangedFile {
  /** From the repository's root. */
  path: string
  blocks: AddedBlock[]
  isBinary: boolean
}

export interface Hit<Rule> {
  rule: Rule
  file: ChangedFile
  line: number
  /** A trigger without a content pattern fires once for a file. `timeout`: it is not known whether it fires. */
  on: 'path' | 'content' | 'timeout'
}

interface Pair<Rule> {
  rule: Rule
  file: ChangedFile
}

/** For one learning on one file. Nobody waits as for a hook, and CI machines can be slow. */
const MAX_SEARCH_MS = 2000
const SIEVE_BITS = 20

/** A changed file as the hooks would see it being written. */
export function subjectOfFile({ path }: ChangedFile, content: string): Subject {
  const projectPath = path.normalize('NFC')
  const call = { tool: 'Edit', aliases: ['Write', 'MultiEdit'], kind: 'write' as const }
  return new Subject({ ...call, path: `/${projectPath}`, projectPath, folder: '/', content })
}

export function addedText({ blocks }: ChangedFile): string {
  return blocks.map(({ lines }) => lines.join('\n')).join('\n')
}

/** `applies` is asked only of the rules that may fire on a file. */
export function hitsIn<Rule extends { triggers: Triggers }>(
  files: ChangedFile[],
  rules: Rule[],
  applies: (rule: Rule, file: ChangedFile) => boolean,
): Hit<Rule>[] {
  const pairs = likelyPairs(files, rules).filter(({ rule, file }) => applies(rule, file))
  const hits: Hit<Rule>[] = []
  const runaways = new Set<Rule>()
  for (let at = 0; at < pairs.length;) {
    const first = at
    stopAfter(MAX_SEARCH_MS, () => {
      for (; at < pairs.length; at++)
        if (!runaways.has(pairs[at]!.rule)) for (const hit of hitsOf(pairs[at]!)) hits.push(hit)
    })
    // A search has timed out only if it had the whole time to itself.
    if (at > first) continue
    const slow = pairs[at++]!
    runaways.add(slow.rule)
    hits.push({ ...slow, line: firstLine(slow.file), on: 'timeout' })
  }
  return hits
}

/** The pairs in which path and tool fit, and the added text holds the fixed words of a pattern. */
function likelyPairs<Rule extends { triggers: Triggers }>(
  files: ChangedFile[],
  rules: Rule[],
): Pair<Rule>[] {
  const [text, path] = [new Sieve(), new Sieve()]
  const fill = (some: ChangedFile[]): void => {
    text.fill(some.map(addedText).join('\n'))
    path.fill(some.map((file) => file.path.normalize('NFC')).join('\n'))
  }
  fill(files)
  const likely = rules.flatMap((rule) => {
    const { triggers } = rule
    const contentPatterns = textPatternsOf(triggers)
    if (contentPatterns.length + triggers.pathPatterns.length === 0) return []
    // Compiling thousands of patterns is slow, and the first word rules most of them out.
    if (!text.mayHoldOne(contentPatterns.map(openingOfRegex))) return []
    if (!triggers.legacy && !path.mayHoldOne(triggers.pathPatterns.map(openingOfGlob))) return []
    const bare = { ...triggers, commandPatterns: [], contentPatterns: [], toolNames: [] }
    const inText = keysOf({ ...bare, contentPatterns, pathPatterns: [] })
    if (!text.passes(inText)) return []
    const inPath = keysOf(bare)
    // The empty pattern matches any text, which leaves path and tool to the hooks' matcher.
    const onPath = { ...triggers, commandPatterns: [], contentPatterns: [''] }
    return path.passes(inPath) ? [{ rule, inText, inPath, onPath }] : []
  })
  return files.flatMap((file) => {
    fill([file])
    const subject = subjectOfFile(file, '')
    const trials = likely
      .filter(({ inText, inPath }) => text.passes(inText) && path.passes(inPath))
      .map(({ rule, onPath }) => ({ rule, subject, triggers: onPath }))
    return matchTrials(trials).matched.map(({ rule }) => ({ rule, file }))
  })
}

/** Plain characters that every match holds; empty if the pattern does not open with any. */
function openingOfRegex(source: string): string {
  if (source.includes('|')) return ''
  const opening = /^(?:\^|\\b|\\s[*+]?)*((?:[\w -]|\\\.)+)(?![?*{])/.exec(source)?.[1] ?? ''
  return opening.replaceAll('\\', '')
}

function openingOfGlob(glob: string): string {
  return glob.includes('|') ? '' : /^(?:\*+\/?)*([\w./-]*)/.exec(glob)![1]!
}

function keysOf(triggers: Triggers): number[][] {
  return needsOf(triggers).map(({ words }) => words.flat())
}

/** The index keys of one text. It may hold a key too many, and never one too few. */
class Sieve {
  private readonly slots = new Uint32Array(2 ** SIEVE_BITS)
  private round = 0

  fill(text: string): void {
    const round = ++this.round
    forEachKey(text, (key) => (this.slots[slotOf(key)] = round))
  }

  /** No text is no condition. */
  mayHoldOne(texts: string[]): boolean {
    return this.passes(
      texts.map((text) => {
        const keys: number[] = []
        forEachKey(text, (key) => keys.push(key))
        return keys
      }),
    )
  }

  /** Whether it holds all keys of one of the lists. No list is no condition. */
  passes(lists: number[][]): boolean {
    const holds = (key: number): boolean => this.slots[slotOf(key)] === this.round
    return lists.length === 0 || lists.some((keys) => keys.every(holds))
  }
}

function slotOf(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - SIEVE_BITS)
}

function hitsOf<Rule extends { triggers: Triggers }>({ rule, file }: Pair<Rule>): Hit<Rule>[] {
  const sources = textPatternsOf(rule.triggers)
  if (sources.length === 0) return [{ rule, file, line: firstLine(file), on: 'path' }]
  const lines = sources
    .flatMap((source) => plainPattern(source, 'gm') ?? [])
    .flatMap(({ regex }) => file.blocks.flatMap((block) => linesMatching(regex, block)))
  return [...new Set(lines)].map((line) => ({ rule, file, line, on: 'content' }))
}

/** The line on which each match begins, leaving out the white space that a `^\s*` takes in. */
function linesMatching(regex: RegExp, { start, lines }: AddedBlock): number[] {
  const text = lines.join('\n')
  const found: number[] = []
  let [at, lineEnd] = [0, lines[0]!.length]
  regex.lastIndex = 0
  for (let match = regex.exec(text); match; match = regex.exec(text)) {
    const begin = match.index + Math.max(0, match[0].search(/\S/))
    while (lineEnd < begin) lineEnd += lines[++at]!.length + 1
    found.push(start + at)
    regex.lastIndex = lineEnd + 1
  }
  return found
}

function firstLine({ blocks }: ChangedFile): number {
  return blocks[0]?.start ?? 1
}
