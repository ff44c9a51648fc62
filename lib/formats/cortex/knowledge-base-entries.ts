// Our entries in a knowledge-base.md, in the shape that Cortex reads. All other text stays as it is.
import { originalText } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { markdownText } from '@/lib/formats/markdown-text'
import { onlyIn } from '@/lib/formats/only-in'

const TITLE = '# Knowledge Base'
const SECTION = '## Hard Rules'
const LABELS = { de: ['Fehler', 'Korrektur'], en: ['Mistake', 'Fix'] } as const
const LABELLED = /^- (?:Fehler|Korrektur|Mistake|Fix): /
const TAG = /^- \[Source: learning-db #(\w+)\]\s*$/
const HEADING = /^#{1,3} /

/** Adds, rewrites or (for `null`) removes the entries with these ids. */
export function updateKnowledgeBase(file: string, entries: Map<string, Learning | null>): string {
  const lines = file.split(/\r?\n/)
  const missing = new Map(entries)
  for (let tag = lines.length - 1; tag >= 0; tag--) {
    const id = TAG.exec(lines[tag] ?? '')?.[1]
    if (id === undefined || !entries.has(id)) continue
    tag = replaceEntry(lines, tag, entries.get(id) ?? null)
    missing.delete(id)
  }
  const added = [...missing.values()].flatMap((learning) =>
    learning ? ['', ...entryLines(learning)] : [],
  )
  const result = added.length ? withAdded(lines, added) : lines
  return result.join(file.includes('\r\n') ? '\r\n' : '\n')
}

function entryLines({ id, content }: Learning, notes: string[] = []): string[] {
  const { rule, mistake, correction } = originalText(content)
  const [mistakeLabel, fixLabel] = LABELS[content.language]
  return [
    `### ${markdownText(content.topic ?? 'General').replaceAll(':', ' ')}: ${onlyIn(content, content.language)}${markdownText(rule)}`,
    ...(mistake ? [`- ${mistakeLabel}: ${markdownText(mistake)}`] : []),
    ...(correction ? [`- ${fixLabel}: ${markdownText(correction)}`] : []),
    ...notes,
    `- [Source: learning-db #${id}]`,
  ]
}

/** Notes that a person wrote into the entry are kept. Returns the line at which it began. */
function replaceEntry(lines: string[], tag: number, learning: Learning | null): number {
  let above = tag - 1
  while (
    above >= 0 &&
    !HEADING.test(lines[above] ?? '') &&
    !lines[above]?.startsWith('- [Source: ')
  )
    above--
  const start = lines[above]?.startsWith('### ') ? above : tag
  const notes = lines.slice(start + 1, tag).filter((line) => line.trim() && !LABELLED.test(line))
  const replacement = learning ? entryLines(learning, notes) : notes
  const from = replacement.length === 0 && lines[start - 1] === '' ? start - 1 : start
  lines.splice(from, tag + 1 - from, ...replacement)
  return from
}

function withAdded(lines: string[], added: string[]): string[] {
  if (lines.every((line) => !line.trim())) return [TITLE, '', SECTION, ...added, '']
  const section = lines.findIndex((line) => line.trim().toLowerCase() === SECTION.toLowerCase())
  const next = lines.findIndex(
    (line, index) => section >= 0 && index > section && /^#{1,2} /.test(line),
  )
  let end = next < 0 ? lines.length : next
  while (!lines[end - 1]?.trim()) end--
  const before = lines.slice(0, end)
  if (section < 0) before.push('', SECTION)
  // Cortex marks an empty section so.
  if (before.at(-1)?.trim() === '(none yet)') before.splice(before.at(-2) === '' ? -2 : -1)
  const after = lines.slice(end)
  return [...before, ...added, ...(after[0] === '' ? after : ['', ...after])]
}
