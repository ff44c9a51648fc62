import type { Sentence } from '@/lib/domain/refusal'
import { LANGUAGES, TEXT_FIELDS, type Content, type LearningText, type TextField } from './content'

export const TEXT_LENGTH = { least: 20, mostForRule: 120 } as const

export interface Problem {
  /** A path such as `text.de.rule` or `triggers.commandPatterns`. */
  field: string
  /** The value at fault, by which an old problem is told from a new one. */
  value: string
  sentence: Sentence
}

const FIELD_NAMES: Record<TextField, Sentence> = {
  rule: { en: 'The rule', de: 'Die Regel' },
  mistake: { en: 'The mistake', de: 'Der Fehler' },
  correction: { en: 'The correction', de: 'Die Korrektur' },
}

// Words joined by underscores, or a template's own field name; `<div>` and `<branch>` are real text.
const PLACEHOLDER =
  /<(?:\p{L}+(?:_\p{L}+)+|(?:what|why|how|your|insert|describe) [\p{L} ]+|rule|mistake|correction|problem|solution|placeholder|todo|tbd)>/iu

/** Length and placeholders: refused in new text, and only flagged in imported text. */
export function styleProblems(content: Content): Problem[] {
  return problemsInFields(content, (text, name) =>
    text[name] || isRequired(text, name) ? styleFault(name, text[name]) : null,
  )
}

/** A translation neither invents a mistake or a correction, nor leaves one out. */
export function translationProblems(content: Content): Problem[] {
  if (content.outdated) return []
  const sides = Object.values(content.text)
  return problemsInFields(content, (text, name) =>
    !text[name] && !isRequired(text, name) && sides.some((side) => side[name])
      ? {
          en: 'is given in one language only. Give it in both, or in neither.',
          de: 'steht nur in einer Sprache da. Fülle das Feld in beiden aus oder in keiner.',
        }
      : null,
  )
}

/** A convention that no mistake taught needs only its rule. A mistake needs its correction. */
export function isRequired(text: LearningText, name: TextField): boolean {
  return name === 'rule' || text.mistake !== ''
}

function problemsInFields(
  content: Content,
  faultOf: (text: LearningText, name: TextField) => Sentence | null,
): Problem[] {
  return LANGUAGES.flatMap((language) =>
    TEXT_FIELDS.flatMap((name) => {
      const text = content.text[language]
      const fault = text && faultOf(text, name)
      if (!fault) return []
      const { en, de } = FIELD_NAMES[name]
      const sentence = { en: `${en} ${fault.en}`, de: `${de} ${fault.de}` }
      return [{ field: `text.${language}.${name}`, value: text[name], sentence }]
    }),
  )
}

export function needsTidying(content: Content): boolean {
  return styleProblems(content).length > 0
}

function styleFault(name: TextField, value: string): Sentence | null {
  const { least, mostForRule: most } = TEXT_LENGTH
  // Inside backticks a placeholder is part of a command to copy.
  const placeholder = PLACEHOLDER.exec(value.replace(/`[^`]*`/g, ''))?.[0]
  if (placeholder) {
    return {
      en: `still holds the placeholder ${placeholder}. Fill it in.`,
      de: `enthält noch den Platzhalter ${placeholder}. Fülle ihn aus.`,
    }
  }
  const length = [...value.trim().normalize('NFC')].length
  if (length < least) {
    const isOptional = name === 'mistake'
    return {
      en: `is too short: it needs at least ${least} characters and has ${length}.${isOptional ? ' If there was none, leave it empty.' : ''}`,
      de: `ist zu kurz: Nötig sind mindestens ${least} Zeichen, es sind ${length}.${isOptional ? ' Gab es keinen, lass das Feld leer.' : ''}`,
    }
  }
  if (name !== 'rule') return null
  if (length > most) {
    return {
      en: `is too long: it may have at most ${most} characters and has ${length}.`,
      de: `ist zu lang: Erlaubt sind höchstens ${most} Zeichen, es sind ${length}.`,
    }
  }
  if (/(\.\.\.|…)\s*$/.test(value)) {
    return {
      en: 'ends in "...". Write one whole sentence.',
      de: 'endet mit „...“. Schreibe einen ganzen Satz.',
    }
  }
  return null
}
