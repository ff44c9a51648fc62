import type { Language } from '@/lib/domain/content/content'
import { detectLanguage } from '@/lib/domain/language/detect'
import { fold } from '@/lib/domain/language/words'
import type frames from '@/lib/domain/words/frames.json'
import type verdicts from '@/lib/domain/words/verdicts.json'
import { ROLE_SHELVES, VERDICT_ROLES } from './roles.prepared'

/** What a word does in a sentence; `word` is any that the lexicon does not know. */
export type Role = keyof typeof verdicts | keyof typeof frames | 'word'

export interface Clause {
  words: string[]
  roles: Role[]
  /** Ends with a question mark. */
  asks: boolean
  /** Is the last of its sentence. */
  ends: boolean
}

const MAX_PHRASE_WORDS = 5
const MIN_TYPO_LENGTH = 5
/** A verdict opens or closes a message; the middle of a long one is the next task. */
const READ_FIRST = 400
const READ_LAST = 150

function roleOf(entry: string): Role | undefined {
  const shelf = ROLE_SHELVES[entry.slice(0, 2)] ?? ''
  const at = shelf.lastIndexOf(` ${entry}=`)
  return at < 0
    ? undefined
    : (shelf.slice(at + entry.length + 2, shelf.indexOf(' ', at + 1)) as Role)
}

/** Swapped neighbours ("flasch") and a held or doubled key ("perfeeekt"), in the words that decide. */
function roleOfTypo(word: string): Role | undefined {
  const repairs = [word.replace(/(.)\1+/g, '$1'), word.replace(/(.)\1{2,}/g, '$1$1')]
  for (let at = 1; word.length >= MIN_TYPO_LENGTH && at < word.length - 1; at++) {
    repairs.push(word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2))
  }
  return repairs
    .map(roleOf)
    .find((role) => role && (VERDICT_ROLES.includes(role) || role === 'not' || role === 'still'))
}

function roleOfWord(word: string, language: Language): Role {
  const bare = word.length > 4 ? word.replace(/(?:e[nmrs]?|s)$/, '') : word
  const inflected = word.replace(/(?<=...e)[nmrs]$/, '')
  const known = roleOf(`${language}:${word}`) ?? roleOf(word) ?? roleOf(bare) ?? roleOf(inflected)
  if (known) return known
  if (/.(?:fehler|error|probleme?)$/.test(word)) return 'problem'
  return (word.length < 20 ? roleOfTypo(word) : undefined) ?? 'word'
}

function rolesOf(words: string[], language: Language): Role[] {
  const roles: Role[] = []
  for (let at = 0; at < words.length;) {
    let length = Math.min(MAX_PHRASE_WORDS, words.length - at)
    while (length > 1 && !roleOf(words.slice(at, at + length).join('_'))) length--
    const role = roleOfWord(words.slice(at, at + length).join('_'), language)
    if (role !== 'word' || roles.at(-1) !== 'word') roles.push(role)
    at += length
  }
  return roles
}

/** Folded, with what is only mentioned (quotes, code, names, links) reduced to a placeholder. */
function plain(text: string): string {
  const ends =
    text.length > READ_FIRST + READ_LAST
      ? `${text.slice(0, READ_FIRST)}\n${text.slice(-READ_LAST)}`
      : text
  return fold(ends)
    .replace(/^ *(?:\d\d?[.)-]|[a-d][.)]) /gm, '')
    .replace(/([a-z])['’´`](?=(?:s|t|m|d|re|ve|ll)\b)/g, '$1')
    .replace(/["„“«»][^"„“”«»\n]*["“”«»]|(?<!\w)'[^'\n]*'(?!\w)/g, ' quoted ')
    .replace(/`[^`\n]*`|https?:\S+|(?<!\S)(?:--?|@)[a-z]\S*|\b\w+(?:[./_]\w+)+/g, ' code ')
}

/** A person's own words, clause by clause, with the role of each word or phrase. */
export function clausesOf(ownWords: string): Clause[] {
  const clauses: Clause[] = []
  const language = detectLanguage(ownWords) ?? 'de'
  const pieces = plain(ownWords).split(
    /([.,;:!?\n…]+| [-–—]+ | (?=(?:but|aber|sondern|except) )|(?<=^no|^nein) (?=(?:i|we|it|ich|wir|es|das) ))/,
  )
  for (let at = 0; at < pieces.length; at += 2) {
    const words = pieces[at]?.match(/[a-z0-9]+|[\u2705\u274c\u2764]|[\ud83c-\ud83e]./g)
    if (words)
      clauses.push({
        words,
        roles: rolesOf(words, language),
        asks: !!pieces[at + 1]?.includes('?'),
        ends: /[.!?\n…]/.test(pieces[at + 1] ?? '.'),
      })
  }
  return clauses
}
