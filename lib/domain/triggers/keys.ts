import { hasPatterns, type Triggers } from '@/lib/domain/content/content'
import { namesOf } from './call'
import { pathPattern, plainPattern, type Field, type Pattern } from './patterns'
import type { Atom } from './regex-tree'
import type { Subject } from './subject'

/*
 * An index key is a number for 2, 3, 5 or 8 letters and digits in a row, in any case and with
 * `-`, `_`, `.` and `/` left out. A text can only match a pattern if it holds every key of the
 * pattern's fixed words, so an index may file the pattern under whichever of them is rarest.
 */

export type KeyField = Field | 'tool'

/** The key that every text holds: patterns without a fixed word are filed under it. */
export const ALWAYS = 0

/** One way to fire. Any key of a word is as good as the word. */
interface Need {
  field: KeyField
  words: number[][]
}

const KEY_LENGTHS = [8, 5, 3, 2]
const VARIANTS_AT_MOST = 24
const BREAK = ' '

/** Triggers can fire only on a call that holds all words of one of these. */
export function needsOf(triggers: Triggers): Need[] {
  const { commandPatterns, pathPatterns, contentPatterns, toolNames, legacy } = triggers
  const needs = (field: KeyField, patterns: (Pattern | null)[]): Need[] =>
    patterns
      .flatMap((pattern) => (pattern ? fixedTexts(pattern.tree) : ['']))
      .map((text) => ({ field, words: keysByWord(text) }))
  const regexes = (sources: string[]) => sources.map((source) => plainPattern(source))
  if (!hasPatterns(triggers)) {
    return toolNames.map((name) => ({ field: 'tool', words: keysByWord(name) }))
  }
  const onText = regexes(legacy ? [...contentPatterns, ...commandPatterns] : contentPatterns)
  const onPath = pathPatterns.map((glob) => pathPattern(glob, triggers))
  return [
    ...needs('command', regexes(commandPatterns)),
    // A path is short and must match too, so the written text is left out where there is a choice.
    ...(onPath.length > 0 ? needs('path', onPath) : needs('content', onText)),
  ]
}

/** The call's texts, for each field that it has. */
export function keyedTexts(subject: Subject): [KeyField, string][] {
  const { call, paths } = subject
  const texts: [KeyField, string][] = [['tool', namesOf(call).join(BREAK)]]
  if (call.script) texts.push(['command', subject.commandWords])
  // The part of a command that was not read may write any file that it names.
  if (call.script?.complete === false) texts.push(['path', subject.commandWords])
  if (paths.length > 0) texts.push(['path', paths.join(BREAK)])
  if (call.content !== undefined) texts.push(['content', call.content])
  return texts
}

/** Calls `visit` with every key in the text, many of them repeatedly. */
export function forEachKey(text: string, visit: (key: number, length: number) => void): void {
  let [lastFive, threeBefore, run] = [0, 0, 0]
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === 95 || (code >= 45 && code <= 47)) continue
    const lower = code | 32
    const symbol =
      lower >= 97 && lower <= 122 ? lower - 96 : code >= 48 && code <= 57 ? code - 21 : 0
    if (symbol === 0) {
      run = 0
      continue
    }
    threeBefore = ((threeBefore << 6) | (lastFive >> 24)) & 0x3ffff
    lastFive = ((lastFive << 6) | symbol) & 0x3fffffff
    run++
    if (run >= 2) visit(lastFive & 0xfff, 2)
    if (run >= 3) visit(lastFive & 0x3ffff, 3)
    if (run >= 5) visit(lastFive, 5)
    if (run >= 8) visit((lastFive ^ Math.imul(threeBefore, 0x9e3779b1)) & 0x3fffffff, 8)
  }
}

function keysByWord(text: string): number[][] {
  return text.split(/[^\w./-]+/).flatMap((word) => {
    const byLength = KEY_LENGTHS.map((): number[] => [])
    forEachKey(word, (key, length) => byLength[KEY_LENGTHS.indexOf(length)]!.push(key))
    return byLength.filter((keys) => keys.length > 0).slice(0, 1)
  })
}

/** Texts of which any match holds one, with a break wherever the pattern is not fixed. */
function fixedTexts(branches: Atom[][]): string[] {
  return branches.flatMap((branch) => {
    let texts = ['']
    for (const atom of branch) {
      const own = fixedIn(atom)
      const variants = texts.length * own.length > VARIANTS_AT_MOST ? [BREAK] : own
      texts = texts.flatMap((text) => variants.map((variant) => text + variant))
    }
    return texts
  })
}

function fixedIn(atom: Atom): string[] {
  if (atom.kind === 'boundary' || atom.kind === 'negative') return ['']
  if (atom.min === 0 || atom.kind === 'other') return [BREAK]
  const texts = atom.kind === 'literal' ? [atom.text] : fixedTexts(atom.branches)
  const standsAlone = atom.max > 1 || atom.kind === 'lookaround'
  return standsAlone ? texts.map((text) => BREAK + text + BREAK) : texts
}
