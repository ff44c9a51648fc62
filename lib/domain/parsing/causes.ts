// What a schema has against a value, in words for the person who wrote it.
import type * as z from 'zod'
import { SLUG_PATTERN } from '@/lib/domain/content/slug'
import type { Sentence } from '@/lib/domain/refusal'

type Issue = z.core.$ZodRawIssue

const KINDS: Record<string, Sentence> = {
  string: { en: 'text', de: 'einen Text' },
  number: { en: 'a number', de: 'eine Zahl' },
  int: { en: 'a whole number', de: 'eine ganze Zahl' },
  boolean: { en: 'true or false', de: 'true oder false' },
  array: { en: 'a list, as in ["a", "b"]', de: 'eine Liste wie ["a", "b"]' },
  object: { en: 'an object, as in {"name": …}', de: 'ein Objekt wie {"name": …}' },
}
const UNITS: Record<string, Sentence> = {
  string: { en: ' characters', de: ' Zeichen' },
  array: { en: ' entries', de: ' Einträge' },
}
const AT_LEAST = { en: 'at least', de: 'mindestens' }
const AT_MOST = { en: 'at most', de: 'höchstens' }
const MISSING = { en: 'This is missing.', de: 'Diese Angabe fehlt.' }
const WRONG_FORM = {
  en: 'This does not have the right form.',
  de: 'Das hat nicht die richtige Form.',
}

export function causeOfIssue(issue: Issue): Sentence {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? MISSING : give(KINDS[issue.expected])
    case 'too_small':
      return issue.minimum === 1 && UNITS[issue.origin]
        ? { en: 'This must not be empty.', de: 'Das darf nicht leer sein.' }
        : limit(AT_LEAST, issue.minimum, issue.origin)
    case 'too_big':
      return limit(AT_MOST, issue.maximum, issue.origin)
    case 'invalid_value': {
      const values = issue.values.map(String).join(', ')
      return { en: `Choose from: ${values}.`, de: `Zur Wahl stehen: ${values}.` }
    }
    case 'unrecognized_keys': {
      const keys = issue.keys.join(', ')
      return {
        en: `Not a field that can be set here: ${keys}. Check the spelling, or leave it out.`,
        de: `Kein Feld, das sich hier setzen lässt: ${keys}. Prüfe die Schreibweise, oder lass es weg.`,
      }
    }
    case 'invalid_format':
      return give(formOf(issue))
    default:
      return WRONG_FORM
  }
}

function formOf({ format, pattern }: { format: string; pattern?: string }): Sentence | undefined {
  if (format === 'email') return { en: 'an e-mail address', de: 'eine E-Mail-Adresse' }
  if (format === 'url') return { en: 'a web address', de: 'eine Web-Adresse' }
  if (format === 'date') return { en: 'a day such as 2030-01-31', de: 'einen Tag wie 2030-01-31' }
  if (format === 'datetime') {
    const example = '2030-01-31T12:00:00.000Z'
    return { en: `a time such as ${example}`, de: `eine Zeit wie ${example}` }
  }
  if (pattern === String(SLUG_PATTERN))
    return {
      en: 'a short name without spaces, such as use-pnpm',
      de: 'einen Kurznamen ohne Leerzeichen wie use-pnpm',
    }
  if (format !== 'regex') return undefined
  return { en: `text that matches ${pattern}`, de: `einen Text nach dem Muster ${pattern}` }
}

function limit(bound: Sentence, amount: number | bigint, origin: string): Sentence {
  const unit = UNITS[origin]
  return give({
    en: `${bound.en} ${amount}${unit?.en ?? ''}`,
    de: `${bound.de} ${amount}${unit?.de ?? ''}`,
  })
}

function give(what: Sentence | undefined): Sentence {
  return what ? { en: `Give ${what.en}.`, de: `Gib ${what.de} an.` } : WRONG_FORM
}
