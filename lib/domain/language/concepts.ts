import { memoize } from '@/lib/domain/memoize'
import { compoundParts, type Part } from './compounds'
import { beginsAForm, entryOfForm, entryOfWord } from './lexicon'
import { stem } from './stem'
import { fold, humpsOf, isStopWord, writtenWordsOf } from './words'

/** What one word, or one phrase of the vocabulary, means. */
export interface Meaning {
  /** Its concept, or its stem if the vocabulary lacks it. */
  term: string
  /** The terms of the words that a phrase, compound or camelCase name is made of. */
  parts: string[]
  isKnown: boolean
}

const CLAUSE_END = /[,.;:!?]\s|\n| und /
const VERB_PARTICLE =
  /^(ab|an|auf|aus|ein|fest|frei|hinzu|hoch|nach|raus|um|vor|weg|zurueck|zusammen)$/
const MAX_PHRASE_LENGTH = 3
const MAX_WORD_LENGTH = 64
const MAX_CACHED_WORDS = 20_000
/** Each index reads the texts of a learning in turn. */
const MAX_CACHED_TEXTS = 32

/** In order, one or more terms ([a-z0-9]+) for each content word, the same in both languages. */
export function conceptsOf(text: string): string[] {
  return meaningsOf(text).flatMap(({ term, parts, isKnown }) =>
    isKnown || parts.length === 0 ? [term] : parts,
  )
}

/** The meanings of a text's content words and phrases, in order. */
export const meaningsOf = memoize(MAX_CACHED_TEXTS, readMeanings)
const cachedMeaning = memoize(MAX_CACHED_WORDS, analyse)

function readMeanings(text: string): readonly Meaning[] {
  const meanings: Meaning[] = []
  for (const clause of text.split(CLAUSE_END)) {
    const written = withWholeVerb(writtenWordsOf(clause))
    const words = written.map(fold)
    for (let index = 0; index < words.length;) {
      const phrase = phraseAt(words, index)
      const meaning = phrase?.meaning ?? meaningOfWord(written[index] ?? '')
      if (meaning) meanings.push(meaning)
      index += phrase?.length ?? 1
    }
  }
  return meanings
}

/** The meaning of one word as it was written; a stop word has none. */
export function meaningOfWord(written: string): Meaning | null {
  return written.length > MAX_WORD_LENGTH ? null : cachedMeaning(written)
}

/** Joins a German verb with the particle at the end of its clause: "lade … hoch" is "hochladen". */
function withWholeVerb(written: string[]): string[] {
  const particle = fold(written.at(-1) ?? '')
  if (!VERB_PARTICLE.test(particle)) return written
  const rest = written.slice(0, -1)
  const verb = rest.findIndex((word) => word.length > 2 && entryOfWord(particle + fold(word)))
  return verb < 0
    ? written
    : rest.map((word, index) => (index === verb ? particle + fold(word) : word))
}

function phraseAt(words: string[], start: number): { meaning: Meaning; length: number } | null {
  const second = words[start + 1]
  if (!second || !beginsAForm(words[start] + (second.length > 1 ? second.slice(0, -1) : second)))
    return null
  for (let length = Math.min(MAX_PHRASE_LENGTH, words.length - start); length > 1; length--) {
    const last = words[start + length - 1] ?? ''
    const joined = words[start] + (length > 2 ? second : '') + last
    const entry =
      entryOfForm(joined) ??
      (last.length > 3 && 'sne'.includes(last.slice(-1)) && entryOfForm(joined.slice(0, -1)))
    if (!entry) continue
    const members = words.slice(start, start + length)
    if (isAccident(members)) continue
    const parts = members.flatMap((word) => meaningOfWord(word)?.term ?? [])
    return { meaning: { term: entry.concept, parts, isKnown: true }, length }
  }
  return null
}

/** Neighbours can spell a word by chance: "a sync", "user's". */
function isAccident(members: string[]): boolean {
  const [first = '', second = ''] = members
  return members.every(isStopWord) || first === 'a' || (second.length === 1 && isStopWord(second))
}

function analyse(written: string): Meaning | null {
  const word = fold(written)
  if (word.length === 0 || isStopWord(word)) return null
  if (/[^a-z0-9]/.test(word)) return { term: inAscii(word), parts: [], isKnown: false }
  const entry = entryOfWord(word)
  if (entry) return { term: entry.concept, parts: [], isKnown: true }
  const humps = humpsOf(written)
  const parts = humps.length > 1 ? conceptsOf(humps.join(' ')) : compoundParts(word).map(termOf)
  return { term: termOf(word), parts, isKnown: false }
}

/** A stem that happens to spell a word of the vocabulary is kept apart from it. */
function termOf(part: Part): string {
  if (typeof part !== 'string') return part.concept
  const term = stem(part)
  return entryOfForm(term) ? `${term}0` : term
}

function inAscii(word: string): string {
  return word.replace(/[^a-z0-9]/g, (letter) => `0${letter.charCodeAt(0).toString(36)}`)
}
