// The fields that Cortex's database and its team file have in common.
import {
  contentOf,
  TEXT_FIELDS,
  type Content,
  type LearningText,
} from '@/lib/domain/content/content'
import { fingerprintOf } from '@/lib/domain/content/identity'
import { detectLanguage } from '@/lib/domain/language/detect'
import { cleanContent } from '@/lib/domain/learning/clean'
import type { Fields } from '@/lib/formats/input/fields'
import type { ImportEntry } from '@/lib/formats/reading'

/** Cortex puts this before a teammate's rule, once more each time it is passed on. */
export const TEAM_PREFIX = /^(?:\[Team: ([^\]]*)\] )+/

export function cortexEntry(fields: Fields): ImportEntry {
  const prefixed = fields.required('rule')
  const side = (suffix: string): LearningText => ({
    rule: (fields.exact(`rule${suffix}`) ?? '').replace(TEAM_PREFIX, ''),
    mistake: fields.exact(`mistake${suffix}`) ?? '',
    correction: fields.exact(`correction${suffix}`) ?? '',
  })
  const [original, english] = [side(''), side('_en')]
  // Cortex hashes its text untrimmed.
  const hashed = contentOf({
    language: 'de',
    text: { de: original },
    topic: fields.exact('category'),
  })
  const author = fields.text('shared_by') ?? TEAM_PREFIX.exec(prefixed)?.[1]
  return {
    content: contentOf({
      ...bothSides(trimmed(original), trimmed(english)),
      topic: fields.text('category'),
    }),
    fingerprint: fields.text('fingerprint') ?? fingerprintOf(cleanContent(hashed)),
    project: fields.text('project') ?? null,
    points: fields.points('confidence'),
    author: author === 'unknown' ? null : author,
    createdAt: fields.time('created_at') ?? fields.time('shared_at'),
    tally: { applied: fields.count('times_applied'), lastApplied: fields.time('last_applied_at') },
  }
}

function trimmed({ rule, mistake, correction }: LearningText): LearningText {
  return { rule: rule.trim(), mistake: mistake.trim(), correction: correction.trim() }
}

/** The first fields are in either language; they are German if the `_en` ones say something else. */
function bothSides(
  original: LearningText,
  english: LearningText,
): Pick<Content, 'language' | 'text'> {
  const translated = TEXT_FIELDS.some(
    (field) => english[field] && english[field] !== original[field],
  )
  if (translated)
    return {
      language: 'de',
      text: { de: original, en: { ...english, rule: english.rule || original.rule } },
    }
  const language = english.rule
    ? 'en'
    : (detectLanguage(Object.values(original).join('\n')) ?? 'de')
  return { language, text: { [language]: original } }
}
