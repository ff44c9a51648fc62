import { createReadStream } from 'node:fs'
import { LineSplitter, type RawLine } from './lines'

/** A longer line holds a picture or a whole file, and reading it would cost several times its size. */
const MAX_LINE_LENGTH = 2 * 1024 * 1024

interface Line {
  /** `null` if the line is too long or no JSON object. */
  value: Record<string, unknown> | null
  /** How far the file has been read. */
  upTo: number
}

/** The lines of a JSON Lines file of any size, one at a time. Empty ones are left out. */
export async function* jsonLines(path: string, chunkBytes = 512 * 1024): AsyncGenerator<Line> {
  const splitter = new LineSplitter(MAX_LINE_LENGTH)
  let upTo = 0
  const read = ({ bytes, length }: RawLine): Line[] => {
    upTo += length
    const text = bytes && bytes.toString().trim()
    return text === '' ? [] : [{ value: text === null ? null : objectIn(text), upTo }]
  }
  for await (const chunk of createReadStream(path, { highWaterMark: chunkBytes })) {
    for (const line of splitter.linesIn(chunk as Buffer)) yield* read(line)
  }
  yield* read(splitter.rest())
}

function objectIn(text: string): Line['value'] {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as Record<string, unknown>) : null
  } catch {
    return null
  }
}
