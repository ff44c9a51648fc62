import { meaningOfWord, meaningsOf } from '@/lib/domain/language/concepts'
import { stem } from '@/lib/domain/language/stem'
import { fold, isStopWord, wordsOf, writtenWordsOf } from '@/lib/domain/language/words'
import { termToken } from './document'

const MAX_INPUT_LENGTH = 1000
const PIECE = /["„“”]([^"„“”]*)["„“”]?|[^\s"„“”]+/g

interface Condition {
  expression: string
  isStopWord: boolean
}

/**
 * An FTS5 MATCH expression over `searchDocument`, or null if the input holds no word. Words are
 * ANDed, `OR` separates alternatives, and quotes ask for exact words in order.
 */
export function searchQuery(input: string, options: { asYouType?: boolean } = {}): string | null {
  const text = input.slice(0, MAX_INPUT_LENGTH)
  const alternatives: Condition[][] = [[]]
  for (const { 0: piece, 1: quoted, index } of text.matchAll(PIECE)) {
    const isBeingTyped = Boolean(options.asYouType) && index + piece.length === text.length
    const conditions = alternatives.at(-1) ?? []
    if (quoted !== undefined)
      conditions.push(...phrase(quoted, isBeingTyped && piece.endsWith(quoted)))
    else if (piece === 'OR' || piece === 'ODER') alternatives.push([])
    else conditions.push(...looseWords(piece, isBeingTyped))
  }
  const expressions = alternatives.filter((conditions) => conditions.length > 0).map(allOf)
  return expressions.length > 0 ? expressions.join(' OR ') : null
}

/** Stop words count only when there is nothing else to look for. */
function allOf(conditions: Condition[]): string {
  const telling = conditions.filter((condition) => !condition.isStopWord)
  const required = telling.length > 0 ? telling : conditions
  return `(${required.map((condition) => condition.expression).join(' AND ')})`
}

function phrase(quoted: string, isPrefix: boolean): Condition[] {
  const words = wordsOf(quoted)
  if (words.length === 0) return []
  return [{ expression: `"${words.join(' ')}"${isPrefix ? '*' : ''}`, isStopWord: false }]
}

function looseWords(piece: string, isBeingTyped: boolean): Condition[] {
  const written = writtenWordsOf(piece).filter(fold)
  const endsOpen = isBeingTyped || piece.endsWith('*')
  const conditions = written.map((word, index) =>
    anyForm(word, endsOpen && index === written.length - 1),
  )
  // "E-Mail" and "force-push" are one concept, which the other language may write as one word.
  const [meaning, ...others] = written.length > 1 ? meaningsOf(piece) : []
  if (!meaning?.isKnown || meaning.parts.length === 0 || others.length > 0) return conditions
  const expression = `(${allOf(conditions)} OR "${termToken(meaning.term)}")`
  return [{ expression, isStopWord: false }]
}

function anyForm(written: string, isPrefix: boolean): Condition {
  const word = fold(written)
  const meaning = meaningOfWord(written)
  const forms = new Set([`"${word}"${isPrefix ? '*' : ''}`, `"${termToken(stem(word))}"`])
  if (meaning) forms.add(`"${termToken(meaning.term)}"`)
  if (meaning && meaning.parts.length > 1) {
    forms.add(`(${meaning.parts.map((part) => `"${termToken(part)}"`).join(' AND ')})`)
  }
  return { expression: `(${[...forms].join(' OR ')})`, isStopWord: !isPrefix && isStopWord(word) }
}
