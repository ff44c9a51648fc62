// The toolkit's learning: a value under a topic and a key.
import {
  CATEGORIES,
  contentOf,
  type ContentFields,
  type LearningText,
} from '@/lib/domain/content/content'
import { headline } from '@/lib/domain/learning/recording'
import type { ImportEntry } from '@/lib/formats/reading'
import { inItsLanguage } from '@/lib/formats/single-language'

const ARROW = ' → '
/** What the toolkit's hook writes where it knows no fix. */
const FILLER = /^Fix \w+ error in \S+$/

interface Note extends Omit<ContentFields, 'category'> {
  value: string
  category?: string
}

export function noteEntry(
  { value, category: given = 'design', ...fields }: Note,
  now: string,
): Pick<ImportEntry, 'content' | 'end'> {
  const known = CATEGORIES.find((category) => category === given.toLowerCase())
  const text = fields.errorSignature
    ? errorText(value)
    : { rule: headline(value), mistake: '', correction: value }
  const tags = [...(fields.tags ?? []), ...(known ? [] : [`category:${given}`])]
  return {
    content: contentOf({ ...fields, ...inItsLanguage(text), category: known ?? 'gotcha', tags }),
    end: text.correction
      ? null
      : { status: 'archived', at: now, reason: 'No fix was recorded for this error.' },
  }
}

export function errorValue(message: string, solution = ''): string {
  return message + ARROW + solution
}

/** Each repeat of an error put its message in front once more. */
function errorText(value: string): LearningText {
  const [message = '', ...rest] = value.split(ARROW).map((part) => part.trim())
  if (rest.length === 0) return { rule: headline(value), mistake: '', correction: value }
  const solution = rest.at(-1) ?? ''
  const correction = FILLER.test(solution) ? '' : solution
  const rule = headline(
    (correction ? errorValue(message, correction) : message).replace(/\s+/g, ' '),
  )
  return { rule, mistake: message, correction }
}

/** The folder's name. A home folder stands for no project, and its name is personal. */
export function projectOfPath(path: string | undefined): string | null {
  const names = (path ?? '').split(/[\\/]/).filter((name) => name && !/^[a-z]:$/i.test(name))
  const isHome = names.length <= 2 && /^(home|Users|root)$/.test(names[0] ?? '')
  return isHome && (names[0] !== 'root' || names.length === 1) ? null : (names.at(-1) ?? null)
}
