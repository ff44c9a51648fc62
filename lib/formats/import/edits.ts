// What a changed row changes, for the person who imports it.
import { formatConfidence } from '@/lib/domain/confidence/points'
import type { Language } from '@/lib/domain/content/content'
import { differences } from '@/lib/domain/content/differences'
import { applyChanges } from '@/lib/domain/learning/changes'
import type { Learning } from '@/lib/domain/learning/learning'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { ImportDecision } from './row'

export interface Edit {
  /** Its path in the content, such as "text.en.rule", or "confidence". */
  field: string
  before: string
  after: string
}

export function editsOf(known: Learning, decision: ImportDecision): Edit[] {
  if (decision.outcome === 'known') return []
  const next = applyChanges(known, decision.changes)
  const [before = '', after = ''] = [known, next].map(({ tally }) => formatConfidence(tally.points))
  return [
    ...differences(known.content, (decision.keptRevision ?? next).content),
    ...(before === after ? [] : [{ field: 'confidence', before, after }]),
  ]
}

/** With the names that the dashboard has for the field and its values. */
export function editInWords({ field, before, after }: Edit, language: Language): Edit {
  const { fields, attributes, confidence, displayTypes, categories, languages } =
    learningWords[language]
  const [name = '', parent = ''] = field.split('.').reverse()
  const labels: Record<string, string> = {
    ...fields,
    ...attributes,
    confidence,
    hold: displayTypes.hold.name,
  }
  const sides: Record<string, string> = languages
  const values: Record<string, Record<string, string>> = {
    type: Object.fromEntries(Object.entries(displayTypes).map(([type, { name }]) => [type, name])),
    category: categories,
  }
  const inWords = (value: string): string =>
    field === 'confidence' && language === 'de'
      ? value.replace('.', ',')
      : (values[field]?.[value] ?? value)
  return {
    field: (labels[name] ?? field) + (sides[parent] ? ` (${sides[parent]})` : ''),
    before: inWords(before),
    after: inWords(after),
  }
}
