// What is done with each field of a learning's content. A field that is missing here does not compile.
import type { Content } from './content'

interface TextField {
  /** Free text is redacted before it is stored. */
  holds: 'text'
  /** The heading under which a reviewer sees it. */
  shownAs: string
  searched: boolean
  /** Agents read it, so whoever changes it counts as a writer in the second-reviewer rule. */
  steersAgents: boolean
  /** Whether the CSV has a column of this name. The JSON export always holds every field. */
  csv: boolean
}

type ChoiceField = Omit<TextField, 'holds' | 'searched'> & { holds: 'choice' }

/** Every string that a value can hold, at any depth. */
type Strings<Value> = Value extends string
  ? Value
  : Value extends (infer Item)[]
    ? Strings<Item>
    : Value extends object
      ? Strings<Value[keyof Value]>
      : never

type Fields = {
  [Name in keyof Content]-?: string extends Strings<Content[Name]> ? TextField : ChoiceField
}

const text = { holds: 'text', searched: true, steersAgents: false, csv: true } as const
const choice = { holds: 'choice', steersAgents: false, csv: true } as const

export const FIELDS = {
  language: { ...choice, shownAs: 'language' },
  text: { ...text, shownAs: 'text', steersAgents: true, csv: false },
  outdated: { ...choice, shownAs: 'translation', csv: false },
  machineTranslated: { ...choice, shownAs: 'translation', csv: false },
  topic: { ...text, shownAs: 'topic' },
  key: { ...text, shownAs: 'key' },
  category: { ...choice, shownAs: 'category' },
  tags: { ...text, shownAs: 'tags' },
  type: { ...choice, shownAs: 'type', steersAgents: true },
  hold: { ...choice, shownAs: 'type', steersAgents: true },
  priority: { ...choice, shownAs: 'priority' },
  message: { ...text, shownAs: 'message', steersAgents: true },
  triggers: {
    ...text,
    shownAs: 'commandPatterns',
    searched: false,
    steersAgents: true,
    csv: false,
  },
  appliesTo: { ...text, shownAs: 'appliesTo', searched: false, steersAgents: true, csv: false },
  examples: { ...text, shownAs: 'fires', searched: false, csv: false },
  taskWords: { ...text, shownAs: 'taskWords', csv: false },
  errorType: { ...text, shownAs: 'error', searched: false },
  errorSignature: { ...text, shownAs: 'error' },
  fixType: { ...choice, shownAs: 'fix' },
  fixAction: { ...text, shownAs: 'fix', searched: false, steersAgents: true },
} as const satisfies Fields

export type FieldName = keyof Content
export type Heading = (typeof FIELDS)[FieldName]['shownAs']

type FieldsLike<Traits> = {
  [Name in FieldName]: (typeof FIELDS)[Name] extends Traits ? Name : never
}[FieldName]

/** The names of the fields that have a trait, such as `fieldsWith('csv', true)`. */
export function fieldsWith<Trait extends keyof TextField, const Value>(trait: Trait, value: Value) {
  const all: [string, Partial<Record<Trait, unknown>>][] = Object.entries<object>(FIELDS)
  const names = all.filter(([, field]) => field[trait] === value).map(([name]) => name)
  return names as FieldsLike<Record<Trait, Value>>[]
}

/** Every string in these fields. */
export function stringsOf(content: Content, names: FieldName[]): string[] {
  return names.flatMap((name) => stringsIn(content[name], name).flatMap(([, text]) => text || []))
}

/** Every string at any depth, with the path of its field, such as `text.de.rule`. */
export function stringsIn(value: unknown, field: string): [field: string, text: string][] {
  if (typeof value === 'string') return [[field, value]]
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, field))
  if (!value || typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, inner]) =>
    stringsIn(inner, field ? `${field}.${key}` : key),
  )
}
