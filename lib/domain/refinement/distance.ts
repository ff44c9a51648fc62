// How much of a text changes: the edit distance in words, over the words that it had.
import { distance } from 'fastest-levenshtein'

/** Longer stretches of difference are measured in halves, which can only overstate the change. */
const MAX_AT_ONCE = 30_000

export function wordsIn(text: string): string[] {
  return text.match(/\S+/g) ?? []
}

/** Rounded up to two decimals, so that a change past a limit never reads as the limit itself. */
export function changePercent(before: string, after: string): number {
  const old = wordsIn(before)
  return Math.ceil((editDistance(old, wordsIn(after)) * 10_000) / Math.max(1, old.length)) / 100
}

/** Inserting, removing and replacing a word each cost one. */
export function editDistance(before: string[], after: string[]): number {
  const shorter = Math.min(before.length, after.length)
  let start = 0
  while (start < shorter && before[start] === after[start]) start++
  let end = 0
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++
  const a = before.slice(start, before.length - end)
  const b = after.slice(start, after.length - end)
  if (Math.min(a.length, b.length) <= MAX_AT_ONCE) return distance(...asLetters(a, b))
  const [i, j] = [a.length >> 1, b.length >> 1]
  return editDistance(a.slice(0, i), b.slice(0, j)) + editDistance(a.slice(i), b.slice(j))
}

/** The library compares letters, so each word that both sides have gets one. The rest match nothing. */
function asLetters(a: string[], b: string[]): [string, string] {
  const inB = new Set(b)
  const shared = [...new Set(a)].filter((word) => inB.has(word))
  const letters = new Map(shared.map((word, index) => [word, String.fromCharCode(index + 2)]))
  const spell = (words: string[], other: string) =>
    words.map((word) => letters.get(word) ?? other).join('')
  return [spell(a, '\x00'), spell(b, '\x01')]
}
