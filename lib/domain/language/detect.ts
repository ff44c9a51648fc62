import type { Language } from '@/lib/domain/content/content'
import markers from '@/lib/domain/words/language-markers.json' with { type: 'json' }
import { listedWords } from '@/lib/domain/words/lists'
import { fold } from './words'

const READ_AT_MOST = 2000

const GERMAN_SHAPE =
  /[äöüß]|sch(?!em|ed|ool)|(?:ung|ungen|keit|heit|lich|liche[nmrs]?|ieren|iert|eln|zen|gen|ssen)$/
const ENGLISH_SHAPE = /^(?:th|wh)|(?:ing|ed|ly|ies|ness|ous|ould)$/

let common: Map<string, Language> | undefined

/** Words that both languages have (in, an, so, was, will) are not in the lists. */
function commonWords(): Map<string, Language> {
  return (common ??= new Map([
    ...listedWords(markers.de).map((word) => [word, 'de'] as const),
    ...listedWords(markers.en).map((word) => [word, 'en'] as const),
  ]))
}

/** German or English, by common words and word shapes; null where the text does not tell. */
export function detectLanguage(text: string): Language | null {
  const prose = text
    .slice(0, READ_AT_MOST)
    .normalize('NFC')
    .toLowerCase()
    .replace(/`[^`]*`/g, ' ')
    .split(/\s+/)
    .filter((piece) => !/^-|[/\\_=]|\w\.\w/.test(piece))
    .join(' ')
  const votes = { de: 0, en: 0 }
  for (const word of prose.match(/[a-zäöüß]+/g) ?? []) {
    const known = commonWords().get(fold(word))
    if (known) votes[known] += 2
    else if (GERMAN_SHAPE.test(word)) votes.de += 1
    // German developers borrow English terms all the time, so their shape says little.
    else if (ENGLISH_SHAPE.test(word)) votes.en += 0.5
  }
  if (votes.de === votes.en) return null
  return votes.de > votes.en ? 'de' : 'en'
}
