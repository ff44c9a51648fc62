import { LANGUAGES, TEXT_FIELDS } from '@/lib/domain/content/content'
import { fieldsWith } from '@/lib/domain/content/fields'

export const TEXT_COLUMNS = LANGUAGES.flatMap((language) =>
  TEXT_FIELDS.map((field) => ({ language, field, name: `${field}_${language}` })),
)

export const PATTERN_COLUMNS = [
  'commandPatterns',
  'pathPatterns',
  'contentPatterns',
  'toolNames',
] as const

/** A released column keeps its place. */
const RELEASED_COLUMNS = [
  'language',
  'topic',
  'key',
  'category',
  'tags',
  'type',
  'hold',
  'priority',
  'message',
  'status',
  'reason',
  'graduatedTo',
  'observations',
  'timesApplied',
  'timesHelped',
  'timesFailed',
  'errorSignature',
  'errorType',
  'fixType',
  'fixAction',
  'author',
  'createdAt',
  'lastSeen',
  'lastApplied',
  'id',
] as const

/** After the texts. Each is a field of the learning's JSON. */
export const PLAIN_COLUMNS = [...new Set([...RELEASED_COLUMNS, ...fieldsWith('csv', true)])]

/** The columns of our own CSV, in their order. */
export const OWN_COLUMNS = [
  ...['slug', 'project', 'confidence'],
  ...TEXT_COLUMNS.map(({ name }) => name),
  ...PLAIN_COLUMNS,
  ...PATTERN_COLUMNS,
  ...['sessionStart', 'legacyMatching', 'fingerprint', 'appliesTo', 'origin', 'exportedAs'],
]

// A spreadsheet runs a cell that begins like a formula, and turns a hex string into a number.
const NEEDS_APOSTROPHE = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|\d+(?:e\d+)?$)/i

export function asTextCell(text: string): string {
  return NEEDS_APOSTROPHE.test(text) ? `'${text}` : text
}

export function fromTextCell(cell: string): string {
  return cell.startsWith("'") && NEEDS_APOSTROPHE.test(cell) ? cell.slice(1) : cell
}
