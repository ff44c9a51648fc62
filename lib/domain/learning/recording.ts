// A learning in its shortest form: a value under a topic and a key. The style rules do not apply.
import {
  contentOf,
  originalText,
  otherLanguage,
  type Category,
  type Content,
} from '@/lib/domain/content/content'
import { TEXT_LENGTH } from '@/lib/domain/content/style'
import type { Clock } from '@/lib/domain/ids'
import { detectLanguage } from '@/lib/domain/language/detect'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import type { Change } from './changes'
import { revise } from './decisions'
import { happened } from './happened'
import type { Learning } from './learning'
import { contentSchema } from './schema'

export interface Recording {
  topic: string
  key: string
  /** The correction. */
  value: string
  category?: Category
  tags?: string[]
  points?: number
}

export function recordedContent({ topic, key, value, category, tags }: Recording): Content {
  const correction = value.trim()
  if (!topic.trim() || !key.trim() || !correction) {
    throw new Refusal('invalid', {
      en: 'Topic, key and value must not be empty.',
      de: 'Thema, Schlüssel und Wert dürfen nicht leer sein.',
    })
  }
  const language = detectLanguage(correction) ?? 'en'
  const text = { [language]: { rule: headline(correction), mistake: '', correction } }
  return parseOrRefuse(
    contentSchema,
    contentOf({ language, text, topic: topic.trim(), key: key.trim(), category, tags }),
  )
}

/** A text's first line, cut at a word to the length of a rule. */
export function headline(text: string): string {
  const [line = ''] = text.trim().split(/\r?\n/)
  const { mostForRule } = TEXT_LENGTH
  if (line.length <= mostForRule) return line
  const start = line.slice(0, mostForRule + 1)
  return (
    /^.{20,}[.!?](?=\s)/.exec(start)?.[0] ??
    /^.+(?=\s)/.exec(start)?.[0] ??
    [...start].slice(0, -1).join('')
  )
}

/** "Git" and "git" are one topic. A key may name a variable, and so must be the very same. */
export function hasSameTopic(a: Content, b: Content): boolean {
  return a.topic?.toLowerCase() === b.topic?.toLowerCase()
}

/** One more observation; the higher confidence and the longer text are kept. */
export function recordedAgain(
  known: Learning,
  again: Learning,
  points: number | undefined,
  clock: Clock,
): Change[] {
  const observed = happened('observed', clock, { points })
  const [old, given] = [originalText(known.content), originalText(again.content)]
  if (given.correction.length <= old.correction.length) return [observed]
  const { language, text } = known.content
  // A rule that was only the value's first line follows the value.
  const rule = old.rule === headline(old.correction) ? given.rule : old.rule
  const content = {
    ...known.content,
    text: { ...text, [language]: { ...old, rule, correction: given.correction } },
    outdated: otherLanguage(language),
  }
  return [...revise(known, content, null, clock), observed]
}
