import { listedWords } from '@/lib/domain/words/lists'
import { ownWords } from './own-words'

const MAX_SENTENCES_AT_EACH_END = 12
const MAX_SENTENCE_LENGTH = 500
const MIN_DOCUMENT_MARKS = 3

/** Words in lower case, without apostrophes and umlauts, with a space before and after each. */
type Words = string

export interface Sentence {
  /** As the user wrote it. */
  text: string
  words: Words
  /** Each part between commas and conjunctions, without the "please" or "ok" that opens it. */
  clauses: Words[]
  isQuestion: boolean
}

export type Phrases = readonly string[]

/** A comma-separated list, spelled like `Words`. A `*` at the end stands for any ending. */
export function phrases(lines: string[]): Phrases {
  return listedWords(lines).map((phrase) => ` ${phrase.replaceAll('-', ' ')} `.replaceAll('* ', ''))
}

export const has = (words: Words, list: Phrases) => list.some((phrase) => words.includes(phrase))

export const opens = (words: Words, list: Phrases) =>
  list.some((phrase) => words.startsWith(phrase))

/** What follows the first listed phrase that occurs; empty if none does. */
export function after(words: Words, list: Phrases): Words {
  const phrase = list.find((phrase) => words.includes(phrase))
  return phrase ? words.slice(words.indexOf(' ', words.indexOf(phrase) + phrase.length - 1)) : ''
}

const CLAUSE_BREAK = /[,;:()–—]| -+ | (?:and|but|so|then|und|aber|sondern|dann)(?= )/
const RULE_FILE = /\.mdc|(?:claude|agents|gemini|instructions)\.md|cursor\W?rules/
const POLITE_ORDER =
  /\b(?:(?:can|could) you|kannst du) (?:please |bitte )?(?:always|never|stop|not|avoid|immer|nie)\b/
const FILLERS =
  /^(?: (?:(?:can|could) you|kannst du|please|pls|also|and|but|so|just|ok|okay|yes|yeah|oh|btw|actually|bitte|und|aber|ja|nein|auch)(?= ))+/

function wordsOf(text: string): Words {
  const plain = text
    .replace(/['’´]/g, '')
    .replace(/ä/g, 'ae')
    .replace(/ö/g, 'oe')
    .replace(/ü/g, 'ue')
    .replace(/ß/g, 'ss')
  return ` ${plain} `.replace(/[^a-z0-9]+/g, ' ')
}

function sentenceOf(text: string): Sentence {
  // Quoted words and the words in a path are talked about, not said.
  const said = text
    .toLowerCase()
    .replace(/["“„][^"“”]*["“”]/g, (quoted) => (quoted.includes(' ') ? ' quote ' : quoted))
    .replace(/(?:@|https?:)\S+/g, (path) => (RULE_FILE.test(path) ? ' agents.md ' : ' path '))
  return {
    text,
    words: wordsOf(said),
    clauses: said.split(CLAUSE_BREAK).map((clause) => wordsOf(clause).replace(FILLERS, '')),
    isQuestion: text.endsWith('?') && !POLITE_ORDER.test(said),
  }
}

/** A pasted plan, report or specification is left out, from its first heading on. */
function withoutDocument(text: string): string {
  const marks = [...text.matchAll(/^ ?(?:#{1,4} |(?:[-*] |\d+\. )?\*\*)/gm)]
  return marks.length < MIN_DOCUMENT_MARKS ? text : text.slice(0, marks[0]?.index)
}

/** The sentences that the user wrote; of a long prompt, the first and the last ones. */
export function sentencesOf(prompt: string): Sentence[] {
  const all = withoutDocument(ownWords(prompt))
    .split(/\n|(?<=[.!?])(?<!\b(?:e\.g|i\.e|z\. ?B|z|bzw|etc|vs)\.) +/)
    .map((text) => text.trim().slice(0, MAX_SENTENCE_LENGTH))
    .filter(Boolean)
  all.splice(MAX_SENTENCES_AT_EACH_END, all.length - 2 * MAX_SENTENCES_AT_EACH_END)
  return all.map(sentenceOf)
}
