// Our own export has one learning a line, so a file of any size can be read a line at a time.
import { linesIn, readStretch, type Stretch } from '@/lib/formats/input/file-lines'
import { damaged, MAX_BYTES } from '@/lib/formats/input/refusals'
import { decodeText, parseJson } from '@/lib/formats/input/text'
import { rowsOf, type Reading, type ReadOptions } from '@/lib/formats/reading'
import { fromEntry, readOwnJson } from './json'

/** `null` if another program has laid the file out anew. */
export function readOwnJsonByLine(
  path: string,
  size: number,
  options: ReadOptions,
): Reading | null {
  const textOf = (line: Stretch): string => decodeText(readStretch(path, line)).trim()
  const lines: Stretch[] = []
  for (const line of linesIn(path, size)) {
    if (line.length > MAX_BYTES) return null
    const isBlank = line.length < 2
    if (isBlank) continue
    const [first] = readStretch(path, { ...line, length: 1 }).toString()
    if (lines.length > 0 && first !== '{' && first !== ']') return null
    lines.push(line)
  }
  const [opening, closing] = [lines.shift(), lines.pop()].map((line) => line && textOf(line))
  if (!opening?.endsWith('"learnings":[')) return null
  if (closing !== ']}') throw damaged('JSON: the list of learnings has no end')
  const reading = readOwnJson(parseJson(opening + closing), options)
  const read = (line: Stretch) => fromEntry(parseJson(textOf(line).replace(/,$/, '')), options)
  return reading && { ...reading, rows: rowsOf(lines, read) }
}
