// One file of the toolkit's retro/L2 folder.
import { entrySections, type Line, type Section } from '@/lib/formats/input/markdown'
import type { ImportEntry, Reading, ReadOptions } from '@/lib/formats/reading'
import { noteEntry } from './note'

const POINTS: Record<string, number> = { HIGH: 85, MEDIUM: 65, LOW: 45 }
const MARKER = /\[(?:(\d+)x|GRADUATED\s*(?:→|->)\s*([^\]]+))\]/gi
const SIGNATURE = /^[0-9a-f]{16}$/

const keyOf = (title: string): string => title.trim().toLowerCase().replace(/\s+/g, '-')

export function readRetro(lines: Line[], fileName: string, { now }: ReadOptions): Reading | null {
  const title = lines.map(({ text }) => /^#\s+Retro:\s*(.+)/i.exec(text)?.[1]).find(Boolean)
  if (!title) return null
  const header = (name: string): string | undefined => {
    const pattern = new RegExp(String.raw`^\*\*${name}(?:\*\*:|:\*\*)\s*(.+)`, 'i')
    return lines.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean)
  }
  const topic = /^(.+)\.md$/i.exec(fileName)?.[1] ?? keyOf(title)
  const tags = (header('Tags') ?? '')
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean)
  const points = POINTS[header('Confidence')?.toUpperCase() ?? ''] ?? POINTS.MEDIUM

  const entryOf = ({ key, value, observations, target }: Entry): ImportEntry => {
    const error = SIGNATURE.test(key) &&
      value.includes('→') && { errorSignature: key, errorType: topic, category: 'error' }
    const { content, end } = noteEntry({ value, topic, key, tags, ...error }, now)
    return {
      content,
      end: target ? { status: 'graduated', at: now, target } : end,
      project: null,
      points,
      tally: { observations },
      detail: header('Source'),
    }
  }
  const entries = entrySections(lines, { endAtHigher: false })
    .map(parseEntry)
    .filter(({ value }) => value)
  return {
    format: 'retro',
    updates: 'nothing',
    rows: entries.map((entry) => ({ row: entry.row, read: () => entryOf(entry) })),
  }
}

interface Entry {
  row: number
  key: string
  value: string
  observations?: number
  target?: string
}

/** The toolkit's counter swallows a line break, so the text may begin right after a marker. */
function parseEntry({ heading, body }: Section): Entry {
  const markers = [...heading.text.matchAll(MARKER)]
  const titleEnd = markers[0]?.index ?? heading.text.length
  const firstLine = heading.text.slice(titleEnd).replace(MARKER, '')
  const count = markers.map((marker) => marker[1]).find(Boolean)
  return {
    row: heading.number,
    key: keyOf(heading.text.slice(0, titleEnd)),
    value: [firstLine, ...body.map(({ text }) => text)].join('\n').trim(),
    observations: count ? Number(count) : undefined,
    target: markers.map((marker) => marker[2]?.trim()).find(Boolean),
  }
}
