// Ranges instead of \p{L}: they compile much faster, and this runs when a hook starts.
import { isAmong } from '@/lib/domain/words/lists'
import stopWords from '@/lib/domain/words/stop-words.json' with { type: 'json' }
const WORD = /[A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff]+/g
const NOT_ASCII = /[\u0080-\uffff]/

/** Lower case, umlauts spelled out and accents dropped: Größe and GROESSE become one word. */
export function fold(text: string): string {
  const lower = text.toLowerCase()
  if (!NOT_ASCII.test(lower)) return lower
  return lower
    .normalize('NFD')
    .replace(/([aou])\u0308/g, '$1e')
    .replace(/ß/g, 'ss')
    .replace(/[\u0300-\u036f]/g, '')
}

/** The words of a text as they were written. */
export function writtenWordsOf(text: string): string[] {
  return text.replace(/\b([cf])(#|\+\+)/gi, spellOutLanguage).match(WORD) ?? []
}

/** The folded words of a text, stop words included. */
export function wordsOf(text: string): string[] {
  return writtenWordsOf(text).map(fold).filter(Boolean)
}

/** The parts of a camelCase or PascalCase name; a plain word is its own only part. */
export function humpsOf(written: string): string[] {
  return written.replace(/([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4').split(' ')
}

function spellOutLanguage(_match: string, letter: string, sign: string): string {
  return letter + (sign === '#' ? 'sharp' : 'pp')
}

/** Whether a folded word carries no subject of its own. Negations are among these. */
export const isStopWord = isAmong([...stopWords.en, ...stopWords.de])
