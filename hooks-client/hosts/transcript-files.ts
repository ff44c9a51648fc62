import { readdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { jsonLines } from '@/hooks-client/machine/json-lines'
import type { Outcome } from './event'
import type { Moment } from './host'
import { text, type Payload } from './payload'

/** A session names its folder and its id at its start. */
const HEAD = { lines: 200, chunkBytes: 16 * 1024 }

/** The first of the file's opening lines that passes the test. */
export async function firstLine(
  path: string,
  test: (line: Payload) => unknown,
): Promise<Payload | null> {
  let left = HEAD.lines
  try {
    for await (const { value } of jsonLines(path, HEAD.chunkBytes)) {
      if (value && test(value)) return value
      if (--left === 0) break
    }
  } catch {
    // If the file is known to be this project's, the scan counts it as unreadable.
  }
  return null
}

/** The first of the file's opening lines in which `folderIn` finds a folder. */
export async function openingLine(path: string, folderIn: (line: Payload) => unknown) {
  const line = await firstLine(path, (each) => isAbsolute(text(folderIn(each))))
  return line && { line, cwd: text(folderIn(line)) }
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

/** A call and its end, for a transcript that tells both at once. */
export function momentsOf({ call, result, output }: Outcome): Moment[] {
  const end: Moment = { kind: 'result', callId: call.id, failed: result === 'failed', output }
  return [{ kind: 'call', call }, ...(result === 'running' ? [] : [end])]
}
