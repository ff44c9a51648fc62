import { stringify } from 'csv-stringify/sync'
import { formatConfidence } from '@/lib/domain/confidence/points'
import type { Language } from '@/lib/domain/content/content'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import {
  asTextCell,
  OWN_COLUMNS,
  PATTERN_COLUMNS,
  PLAIN_COLUMNS,
  TEXT_COLUMNS,
} from './csv-columns'

/** What Excel expects in each language. The BOM tells it that the file is UTF-8. */
const DIALECTS = { de: { delimiter: ';', decimal: ',' }, en: { delimiter: ',', decimal: '.' } }

export function* ownCsv(learnings: Iterable<Learning>, language: Language): Generator<string> {
  const { delimiter, decimal } = DIALECTS[language]
  const line = (cells: string[]): string =>
    stringify([cells], { delimiter, record_delimiter: 'windows', quoted_match: /[\n\r;,\t]/ })
  yield `\ufeff${line(OWN_COLUMNS)}`
  for (const learning of learnings) {
    const json = toLearningJson(learning)
    const { triggers, origin } = json
    yield line([
      cell(json.slug),
      cell(json.project ?? 'global'),
      formatConfidence(learning.tally.points).replace('.', decimal),
      ...TEXT_COLUMNS.map(({ language, field }) => cell(json.text[language]?.[field])),
      ...PLAIN_COLUMNS.map((name) => cell(json[name])),
      ...PATTERN_COLUMNS.map((name) => cell(triggers[name])),
      cell(triggers.sessionStart),
      cell(triggers.legacy && JSON.stringify(triggers.legacy)),
      cell(json.fingerprint),
      cell(json.appliesTo),
      cell(origin && `${origin.file}:${origin.line}-${origin.endLine}`),
      // An import tells by this what was edited in the file, and what has only changed here since.
      `${learning.revisionId}/${learning.tally.points}`,
    ])
  }
}

function cell(value: string | string[] | number | boolean | null | undefined): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  return asTextCell([value ?? ''].flat().join('\n'))
}
