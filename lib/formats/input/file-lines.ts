// Reads parts of a file that is too large to hold in memory.
import { closeSync, openSync, readSync } from 'node:fs'

const CHUNK_BYTES = 1024 * 1024
const LINE_FEED = 10

export interface Stretch {
  from: number
  length: number
}

export function readStretch(path: string, { from, length }: Stretch): Buffer {
  const file = openSync(path, 'r')
  try {
    const bytes = Buffer.alloc(length)
    return bytes.subarray(0, readSync(file, bytes, 0, length, from))
  } finally {
    closeSync(file)
  }
}

/** Where each line lies, without its line feed. */
export function* linesIn(path: string, size: number): Generator<Stretch> {
  let from = 0
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const chunk = readStretch(path, { from: offset, length: CHUNK_BYTES })
    for (let at = chunk.indexOf(LINE_FEED); at >= 0; at = chunk.indexOf(LINE_FEED, at + 1)) {
      yield { from, length: offset + at - from }
      from = offset + at + 1
    }
  }
  if (from < size) yield { from, length: size - from }
}
