import { readdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { jsonLines } from '@/hooks-client/machine/json-lines'
import { text, type Payload } from './payload'

/** A session names its folder and its id at its start. */
const HEAD = { lines: 200, chunkBytes: 16 * 1024 }

/** The first of the file's opening lines in which `folderIn` finds a folder. */
export async function openingLine(
  path: string,
  folderIn: (line: Payload) => unknown,
): Promise<{ line: Payload; cwd: string } | null> {
  let left = HEAD.lines
  try {
    for await (const { value: line } of jsonLines(path, HEAD.chunkBytes)) {
      const cwd = line ? text(folderIn(line)) : ''
      if (line && isAbsolute(cwd)) return { line, cwd }
      if (--left === 0) break
    }
  } catch {
    // If the file is known to be this project's, the scan counts it as unreadable.
  }
  return null
}

export function logsIn(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith('.jsonl'))
}

export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}
