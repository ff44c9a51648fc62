import type { Content } from '@/lib/domain/content/content'
import { differences } from '@/lib/domain/content/differences'
import { meaningOfWord } from '@/lib/domain/language/concepts'
import { fold, isStopWord, writtenWordsOf } from '@/lib/domain/language/words'
import { REDACTED } from './patterns'

const MIN_SECRET_LENGTH = 5

/**
 * Gives a function that takes what was purged out of other text. Nobody says which part had to go,
 * so it is every word that the vocabulary lacks: passwords, keys, and names of people and customers.
 */
export function traceRemover(purged: Content[]): (text: string) => string {
  const words = purged
    .flatMap((content) => differences(null, content))
    .flatMap(({ after }) => writtenWordsOf(after.replaceAll(REDACTED, ' ')))
    .filter((word) => word.length >= MIN_SECRET_LENGTH && !isCommon(word))
    .sort((a, b) => b.length - a.length)
  if (words.length === 0) return (text) => text
  const traces = new RegExp([...new Set(words)].join('|'), 'gi')
  return (text) => text.replace(traces, REDACTED)
}

function isCommon(word: string): boolean {
  // A word without a meaning is a stop word, or else longer than any real one.
  return meaningOfWord(word)?.isKnown ?? isStopWord(fold(word))
}
