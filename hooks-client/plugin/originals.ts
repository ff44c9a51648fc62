// How `setup` first found the files of a host, so that `uninstall` can put them back to the byte.
import { existsSync, rmdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { parseJsonFile } from './json-file'

interface Original {
  /** `null` if there was no such file. */
  text: string | null
  hadFolder: boolean
  /** The folders above the file's own that were missing too, innermost first. */
  missingAbove?: string[]
}

export class Originals {
  constructor(private readonly host: string) {}

  /** By the file's path. */
  all(): Record<string, Original | undefined> {
    return parseJsonFile(this.record) as Record<string, Original>
  }

  keep(file: string): void {
    const missingAbove: string[] = []
    for (let up = dirname(dirname(file)); !existsSync(up) && up !== dirname(up); up = dirname(up))
      missingAbove.push(up)
    const original = {
      text: readToRewrite(file),
      hadFolder: existsSync(dirname(file)),
      missingAbove,
    }
    this.save({ [file]: original, ...this.all() })
  }

  /** Call it once Lehrgeld's entries are out. A file that has changed otherwise stays as it is. */
  putBack(file: string, isUnchanged: boolean): void {
    const { [file]: original, ...others } = this.all()
    if (!original) return
    if (isUnchanged && existsSync(file)) {
      if (original.text === null) rmSync(file)
      else replaceFile(file, original.text)
    }
    if (!original.hadFolder) removeIfEmpty(dirname(file))
    original.missingAbove?.forEach(removeIfEmpty)
    this.save(others)
  }

  private get record(): string {
    return homeFile(`${this.host}-settings-before-setup.json`)
  }

  /** Settings can hold keys, so nobody else may read the copy. */
  private save(originals: object): void {
    if (Object.keys(originals).length === 0) rmSync(this.record, { force: true })
    else replaceFile(this.record, JSON.stringify(originals), 0o600)
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder)
  } catch {
    // It is gone already, or holds something that is not ours.
  }
}
