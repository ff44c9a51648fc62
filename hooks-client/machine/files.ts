import {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'

/** A file's text, or `null` if there is no such file. */
export function readIfThere(path: string): string | null {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : null
}

/** For a file of another program, which must not stop us if we may not read it. */
export function readIfAllowed(path: string): string | null {
  try {
    return readIfThere(path)
  } catch {
    return null
  }
}

export function withoutBom(text: string): string {
  return text.startsWith('\ufeff') ? text.slice(1) : text
}

/** Readers see the old file or the new one, never half. A link stays a link, and the mode is kept. */
export function replaceFile(
  path: string,
  text: string | Uint8Array | Iterable<string>,
  mode?: number,
): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  const target = existing ? realpathSync(path) : path
  const draft = `${target}.${process.pid}.tmp`
  mkdirSync(dirname(target), { recursive: true })
  try {
    const file = openSync(draft, 'w', mode ?? existing?.mode)
    try {
      for (const piece of typeof text === 'string' || text instanceof Uint8Array ? [text] : text)
        writeFileSync(file, piece)
    } finally {
      closeSync(file)
    }
    renameSync(draft, target)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}
