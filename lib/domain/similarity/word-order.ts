import { stem } from '@/lib/domain/language/stem'
import { isStopWord } from '@/lib/domain/language/words'
import { areAlike, optionAt, plainTerms, type Term } from './terms'
import { ARTICLES, INTRODUCES_CHOICE } from './wording'

const DATE_PART = /^(?:dd|tt|mm|yyyy|jjjj)$/
const BOTH_WAYS_ALIKE = /^(?:and|or|und|oder|is|are|ist|sind|with|mit|werden|wird|immer|always)$/
const OPPOSITE_PREFIXES =
  'ein/aus ein/ab an/aus an/ab auf/ab auf/zu vor/nach ober/unter ueber/unter in/ex in/out up/down over/under pre/post'
    .split(' ')
    .map((pair) => pair.split('/') as [string, string])

/** "A before B" against "B before A" or "A after B"; likewise "from" and "to". */
export function reversesOrder(a: Term[], b: Term[]): boolean {
  const has = (terms: Term[], term: Term, role?: string) =>
    terms.some((other) => areAlike(other, term) && (!role || other.role === role))
  return a.some((x) =>
    b.some((y) => {
      if (!x.role || !y.role) return false
      if (areAlike(x, y)) return [x.role, y.role].sort().join() === 'after,before'
      const isSwapped = has(b, x) && has(a, y) && !has(b, x, x.role) && !has(a, y, y.role)
      return x.role === y.role && x.role !== 'to' && isSwapped
    }),
  )
}

/** What is left of two sentences without their articles and their common start and end. */
function differenceOf(a: string[], b: string[]) {
  const withoutArticles = (words: string[]) => words.filter((word) => !ARTICLES.has(word))
  const [left, right] = [withoutArticles(a), withoutArticles(b)]
  const shorter = Math.min(left.length, right.length)
  let [start, end] = [0, 0]
  while (start < shorter && left[start] === right[start]) start++
  while (end < shorter - start && left.at(-1 - end) === right.at(-1 - end)) end++
  return {
    before: left.slice(0, start),
    here: left.slice(start, left.length - end),
    there: right.slice(start, right.length - end),
    after: left.slice(left.length - end),
  }
}

/** One sentence in which two things have changed places: "A calls B" and "B calls A". */
export function tradePlaces(a: string[], b: string[]): boolean {
  const { here, there } = differenceOf(a, b)
  if (here.length < 2 || here.length !== there.length) return false
  if (here.map(stem).sort().join() !== there.map(stem).sort().join()) return false
  if (here.every((word) => DATE_PART.test(word))) return true
  return here.some((pivot, at) => {
    const [first, second] = [here.slice(0, at), here.slice(at + 1)]
    if (first.length === 0 || second.length === 0 || BOTH_WAYS_ALIKE.test(pivot)) return false
    // "Im Footer steht X" is only another way to say "X steht im Footer".
    if ([...first, ...second].some((word) => isStopWord(word) || word.endsWith('ly'))) return false
    return [...second, pivot, ...first].map(stem).join() === there.map(stem).join()
  })
}

/** One sentence but for a prefix that turns a word around: eingeklappt and ausgeklappt. */
export function differInPrefix(a: string[], b: string[]): boolean {
  const { here, there } = differenceOf(a, b)
  const [x = '', y = ''] = here.length === 1 && there.length === 1 ? [here[0], there[0]] : []
  const opposed =
    (one: string, other: string) =>
    ([up, down]: [string, string]) =>
      one.startsWith(up) && other === down + one.slice(up.length)
  return OPPOSITE_PREFIXES.some(opposed(x, y)) || OPPOSITE_PREFIXES.some(opposed(y, x))
}

/** Set where two rules are one sentence with a few words exchanged. */
export function swappedWords(a: string[], b: string[]): { isChoice: boolean } | null {
  const { before, here, there, after } = differenceOf(a, b)
  const [[first], [second]] = [here, there]
  const isFew = Math.max(here.length, there.length) <= (before.length < 3 ? 2 : 3)
  if (!first || !second || !isFew || before.length + after.length < 2) return null
  // A German rule ends in its verb.
  const isLast = after.length === 0 || (after.length === 1 && /e[lr]?n$/.test(after[0]!))
  const saysHow = (word: string) => INTRODUCES_CHOICE.has(word) || word.endsWith('ly')
  const isAnswer = INTRODUCES_CHOICE.has(before.at(-1) ?? '') || (saysHow(first) && saysHow(second))
  return { isChoice: isLast && isAnswer }
}

/** Whether one of these terms says where, when or how: it follows "in", "on" or "by" in mid-sentence. */
export function holdsAnAnswer(words: string[], terms: Term[]): boolean {
  const said = words.filter((word) => !ARTICLES.has(word))
  return said.some((word, at) => {
    const lead = said[at - 1] ?? ''
    // A thing can come "with" several others at once.
    if (at < 2 || !INTRODUCES_CHOICE.has(lead) || BOTH_WAYS_ALIKE.test(lead)) return false
    const option = optionAt(said, at)
    const here = option ? [option.term] : plainTerms([word])
    return here.some((term) => terms.some((other) => areAlike(term, other)))
  })
}
