// Lehrgeld writes UTF-8, so it changes only files that are UTF-8 already. Any other file would lose
// the user's own characters.
import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { Refusal } from '@/lib/domain/refusal'

/** The text of a file that is going to be rewritten, or `null` if there is no such file. */
export function readToRewrite(path: string): string | null {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return null
  const bytes = readFileSync(path)
  if (!isUtf8Text(bytes)) throw notUtf8(path)
  return bytes.toString()
}

/** UTF-16 without a byte order mark is valid UTF-8, but full of NUL bytes. */
export function isUtf8Text(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0)
}

export function notUtf8(path: string): Refusal {
  return new Refusal('invalid', {
    en: `${path} is not UTF-8 text, and was left as it is. Save it as UTF-8.`,
    de: `${path} ist kein Text in UTF-8 und blieb unverändert. Speichere die Datei als UTF-8.`,
  })
}
