// Changes a JSON file that belongs to someone else.
import { replaceFile, withoutBom } from '@/hooks-client/machine/files'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { Refusal } from '@/lib/domain/refusal'

export type Json = Record<string, unknown>

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A missing or empty file is an empty object. */
export function parseJsonFile(path: string, text = readToRewrite(path)): Json {
  try {
    const value: unknown = JSON.parse(withoutBom(text ?? '').trim() || '{}')
    if (isObject(value)) return value
    throw new Error('not an object')
  } catch (error) {
    throw unreadable(path, error instanceof Error ? error.message : String(error))
  }
}

export function unreadable(path: string, cause: string): Refusal {
  return new Refusal('invalid', {
    en: `${path} cannot be read (${cause}), and was left as it is. Mend it, then try again.`,
    de: `${path} ist nicht lesbar (${cause}) und blieb unverändert. Korrigiere die Datei und versuche es erneut.`,
  })
}

/** Leaves the file alone if nothing changes. */
export function editJsonFile(path: string, edit: (value: Json) => void): void {
  const before = readToRewrite(path)
  const after = editedJson(path, before, edit)
  if (after !== (before ?? '')) replaceFile(path, after)
}

/** Keeps the text's indentation and line ends, and the whole text if nothing changes. */
export function editedJson(
  path: string,
  before: string | null,
  edit: (value: Json) => void,
): string {
  const value = parseJsonFile(path, before)
  const unchanged = JSON.stringify(value)
  edit(value)
  if (JSON.stringify(value) === unchanged) return before ?? ''
  const indent = /^[ \t]+(?=")/m.exec(before ?? '')?.[0] ?? '  '
  const text = `${JSON.stringify(value, null, indent)}\n`
  return before?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
}
