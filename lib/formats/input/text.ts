import { isUtf8 } from 'node:buffer'
import { stripVTControlCharacters } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { damaged, refuseConflictMarkers, unknownFormat } from './refusals'

const SAMPLE_BYTES = 4096

/** Text in any encoding that editors and spreadsheets save, with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  // A byte order mark overrules the encoding that is named here.
  const decoded = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')
  const hasCodes = decoded.includes('\u001b') || decoded.includes('\u009b')
  const text = hasCodes ? stripVTControlCharacters(decoded) : decoded
  if (/(?![\t\n\r\f])[^ -\u{10ffff}]/u.test(text.slice(0, SAMPLE_BYTES))) {
    throw unknownFormat({ en: 'it is a binary file', de: 'es ist eine Binärdatei' })
  }
  return withoutFence(text.replace(/^\ufeff+/, '').replace(/\r+\n?/g, '\n'))
}

/** Data copied from a chat comes inside one code block. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text)?.[0]
  const inside = opening && text.slice(opening.length).trimEnd()
  return inside && inside.indexOf('\n```') === inside.length - 4 ? inside.slice(0, -3) : text
}

/** Evens out what looks the same but depends on the editor, so that fingerprints agree. */
export function asTyped(text: string): string {
  return text.normalize('NFC').replace(/[\u00a0\u202f]/g, ' ')
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    refuseConflictMarkers(text)
    throw damaged(`JSON: ${error instanceof Error ? error.message.replace(/\s+/g, ' ') : ''}`)
  }
}
