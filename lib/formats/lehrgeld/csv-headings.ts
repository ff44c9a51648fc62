// The headings that people give a column: ours, the dashboard's in either language, and their own.
import { LANGUAGES, TEXT_FIELDS } from '@/lib/domain/content/content'
import { fieldKey } from '@/lib/formats/input/fields'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { OWN_COLUMNS } from './csv-columns'

const COLUMNS = [
  ...OWN_COLUMNS,
  ...TEXT_FIELDS,
  ...['trigger', 'fires', 'passes', 'taskWords', 'audience', 'aliases', 'conflictsWith'],
  ...['source', 'sourceDetail', 'supersededBy', 'firstSeen', 'updatedAt'],
]

const USUAL_HEADINGS = {
  rule: ['Summary'],
  mistake: ['Fehler', 'Problem', 'Error'],
  correction: ['Korrektur', 'Lösung', 'Solution', 'Fix'],
  confidence: ['Konfidenz'],
  language: ['Sprache'],
  type: ['Typ'],
  trigger: ['Triggers', 'Auslöser'],
  message: ['Nachricht'],
  author: ['Autor', 'Autorin', 'Erstellt von', 'Created by'],
  reason: ['Grund'],
  createdAt: ['Erstellt', 'Erstellt am', 'Angelegt am', 'Created on', 'Datum', 'Date'],
  updatedAt: ['Geändert am', 'Aktualisiert', 'Updated', 'Changed on'],
  fingerprint: ['Fingerabdruck'],
}

/** Where the dashboard's words have another name for a field than its column has. */
const COLUMN_OF: Record<string, string> = {
  error: 'errorSignature',
  fix: 'fixAction',
  tag: 'tags',
  name: 'slug',
  source: 'sourceDetail',
  created: 'createdAt',
  updated: 'updatedAt',
  observed: 'observations',
  applied: 'timesApplied',
  helped: 'timesHelped',
  failed: 'timesFailed',
}

/** Each column with a heading for it. Of two columns for one heading, the likelier comes first. */
const HEADINGS = [
  ...COLUMNS.map((column) => [column, column]),
  ...Object.entries(USUAL_HEADINGS).flatMap(([column, all]) => all.map((each) => [column, each])),
  ...LANGUAGES.flatMap((language) => {
    const { fields, attributes } = learningWords[language]
    const { facets, updated } = learningsWords[language]
    return [fields, attributes, facets, learningPageWords[language].facts, { updated }]
      .flatMap((words) => Object.entries<string>(words))
      .map(([name, heading]) => [COLUMN_OF[name] ?? name, heading])
  }),
].flatMap(([column = '', heading = '']) =>
  COLUMNS.includes(column) ? [{ column, key: fieldKey(heading) }] : [],
)

/** "Regel (DE)" and "Rule, English" name one side of a text. */
const SIDES = LANGUAGES.flatMap((side) =>
  [side, ...LANGUAGES.map((language) => learningWords[language].languages[side])].flatMap((name) =>
    HEADINGS.filter(({ column }) => TEXT_FIELDS.some((field) => field === column)).map(
      ({ column, key }) => ({ column: `${column}_${side}`, key: key + fieldKey(name) }),
    ),
  ),
)

const MEANINGS = new Map<string, Set<string>>()
for (const { column, key } of [...HEADINGS, ...SIDES])
  MEANINGS.set(key, (MEANINGS.get(key) ?? new Set<string>()).add(column))

/** Our column for each heading, or `null` if it has none or an earlier heading has taken it. */
export function columnsFor(headings: string[]): (string | null)[] {
  const meanings = headings.map((heading) => [
    ...(MEANINGS.get(fieldKey(heading.normalize('NFC'))) ?? []),
  ])
  const columns: (string | null)[] = headings.map(() => null)
  // "Fehler" is the mistake, unless "Was schiefging" is there too. So clear headings choose first.
  for (const isClear of [true, false]) {
    for (const [at, possible] of meanings.entries()) {
      if ((possible.length === 1) === isClear)
        columns[at] = possible.find((column) => !columns.includes(column)) ?? null
    }
  }
  return columns
}
