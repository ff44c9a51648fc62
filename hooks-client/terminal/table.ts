import truncate from 'cli-truncate'
import stringWidth from 'string-width'
import wrapAnsi from 'wrap-ansi'
import { oneLine, padTo, paint, printable } from './text'

const GAP = '  '
/** A sentence that is cut shorter than this says nothing. */
const READABLE_WIDTH = 30
const MIN_VALUE_WIDTH = 16

interface Column {
  index: number
  width: number
  /** How far it may be cut. */
  least: number
}

/** Piped output is never cut or wrapped. */
const terminalWidth = (): number => process.stdout.columns || Infinity

/** A table that fits the terminal: long cells are cut, and what is still too wide goes on a further line. */
export function table(head: string[], body: string[][], maxWidth = terminalWidth()): string {
  const rows = [head, ...body].map((row) => row.map(oneLine))
  const readable = Math.min(READABLE_WIDTH, Math.floor(maxWidth / 2))
  const columns = head.map((_, index): Column => {
    const width = widestIn(rows, index)
    // The first column names the row and gets copied, so it stays whole if it can.
    return { index, width, least: Math.min(width, index === 0 ? maxWidth : readable) }
  })
  const lines = arrange(columns, maxWidth)
  const [title = '', ...rest] = rows.map((row) =>
    lines
      .map((line) =>
        line.map(({ index, width }) => padTo(truncate(row[index] ?? '', width), width)),
      )
      .map((cells) => cells.join(GAP).trimEnd())
      .filter(Boolean)
      .join(`\n${GAP}`),
  )
  return [paint.dim(title), ...rest].join('\n')
}

/** A table whose last column must be read in full, and so wraps. */
export function wrappingTable(
  head: string[],
  body: string[][],
  maxWidth = terminalWidth(),
): string {
  const rows = [head, ...body].map((row) => row.map(oneLine))
  const widths = head.slice(0, -1).map((_, index) => widestIn(rows, index))
  const [title = '', ...rest] = rows.map((row) => {
    const leading = widths.map((width, index) => padTo(row[index] ?? '', width))
    return beside(leading.join(GAP), row.at(-1) ?? '', maxWidth)
  })
  return [paint.dim(title), ...rest].join('\n')
}

/** Labelled values, one under the other. Those without a value are left out. */
export function facts(
  pairs: [label: string, value: string | number | null | undefined][],
  maxWidth = terminalWidth(),
): string {
  const given = pairs.filter(([, value]) => value !== null && value !== undefined && value !== '')
  const width = Math.max(0, ...given.map(([label]) => stringWidth(label)))
  return given
    .map(([label, value]) =>
      beside(paint.dim(padTo(label, width)), printable(String(value)), maxWidth),
    )
    .join('\n')
}

/** Blocks of output with an empty line between them. */
export function paragraphs(...blocks: (string | false | null | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n')
}

function widestIn(rows: string[][], index: number): number {
  return rows.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? '')), 0)
}

/** The columns on each line of a row, cut to fit. Lines after the first are indented. */
function arrange(columns: Column[], maxWidth: number, indent = 0): Column[][] {
  if (columns.length === 0) return []
  const fits = (line: Column[], measure: 'width' | 'least'): boolean =>
    line.reduce((sum, column) => sum + column[measure] + GAP.length, indent - GAP.length) <=
    maxWidth
  const line = columns.filter((_, at) => at === 0 || fits(columns.slice(0, at + 1), 'least'))
  while (!fits(line, 'width')) {
    const [widest] = line
      .filter(({ width, least }) => width > least)
      .sort((one, other) => other.width - one.width)
    if (!widest) break
    widest.width -= 1
  }
  return [line, ...arrange(columns.slice(line.length), maxWidth, GAP.length)]
}

/** The value wraps beside its label, or below a label that leaves it no room. */
function beside(label: string, value: string, maxWidth: number): string {
  const taken = stringWidth(label) + GAP.length
  const below = maxWidth - taken < MIN_VALUE_WIDTH
  const indent = below ? GAP : ' '.repeat(taken)
  // Long words stay whole, so that a path or an address can still be copied.
  const wrap = (line: string): string =>
    stringWidth(line) > maxWidth - indent.length ? wrapAnsi(line, maxWidth - indent.length) : line
  const lines = value.split('\n').map(wrap).join('\n').replaceAll('\n', `\n${indent}`)
  return `${label}${below ? '\n' : ''}${GAP}${lines}`
}
