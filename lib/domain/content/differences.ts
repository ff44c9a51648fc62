import type { Content } from './content'

interface Difference {
  /** Its path, such as "text.en.rule". */
  field: string
  before: string
  after: string
}

/** The fields in which two contents differ, as text. What one side lacks is empty. */
export function differences(before: Content | null, after: Content): Difference[] {
  const [old, now] = [new Map(fieldsOf(before, '')), new Map(fieldsOf(after, ''))]
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((field) => ({ field, before: old.get(field) ?? '', after: now.get(field) ?? '' }))
    .filter((difference) => difference.before !== difference.after)
}

/** The text in a field such as "text.en.rule", or in all the fields below it. */
export function textAt(content: Content, path: string): string {
  const below = fieldsOf(content, '').filter(([field]) => isWithin(field, path))
  return below.flatMap(([, text]) => text || []).join('\n')
}

export function isWithin(field: string, path: string): boolean {
  return `${field}.`.startsWith(`${path}.`)
}

function fieldsOf(value: unknown, path: string): [field: string, text: string][] {
  if (Array.isArray(value)) return [[path, value.join('\n')]]
  if (value === null || typeof value !== 'object') return [[path, String(value ?? '')]]
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(inner, path ? `${path}.${key}` : key),
  )
}
