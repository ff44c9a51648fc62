// Reads a knowledge-base.md. A model writes these, so the form is loose.
import { contentOf } from '@/lib/domain/content/content'
import { ID_PATTERN } from '@/lib/domain/ids'
import { Fields } from '@/lib/formats/input/fields'
import { entrySections, type Line, type Section } from '@/lib/formats/input/markdown'
import { plainText } from '@/lib/formats/markdown-text'
import type { ImportEntry, Reading } from '@/lib/formats/reading'
import { inItsLanguage } from '@/lib/formats/single-language'

const BULLET = String.raw`^\s*[-*+]\s+[*_]*`
const MISTAKE = new RegExp(String.raw`${BULLET}(?:Fehler|Mistake)[*_]*\s*:[*_]*\s*`, 'i')
const CORRECTION = new RegExp(
  String.raw`${BULLET}(?:Korrektur|Fix|Correction)[*_]*\s*:[*_]*\s*`,
  'i',
)
const SOURCE = new RegExp(String.raw`${BULLET}\[Source:\s*([^\]]*)\]`, 'i')

export function readKnowledgeBase(lines: Line[]): Reading | null {
  const sections = entrySections(lines, { endAtHigher: true })
  const isEntry = ({ body }: Section): boolean =>
    body.some(({ text }) => SOURCE.test(text)) ||
    [MISTAKE, CORRECTION].every((label) => body.some(({ text }) => label.test(text)))
  const titled = lines.slice(0, 5).some(({ text }) => /^#\s+Knowledge Base\b/i.test(text))
  if (!titled && !sections.some(isEntry)) return null
  const rows = sections.map((section) => ({
    row: section.heading.number,
    read: () => entryOf(section),
  }))
  return { format: 'knowledge-base', updates: 'nothing', rows }
}

function entryOf({ heading, body }: Section): ImportEntry {
  const [, topic, rule = heading.text] = /^([^:]+):\s*(.+)/.exec(heading.text) ?? []
  const parts: Record<'mistake' | 'correction', string[]> = { mistake: [], correction: [] }
  let part = parts.correction
  let source = ''
  for (const { text } of body) {
    if (MISTAKE.test(text)) part = parts.mistake
    else if (CORRECTION.test(text)) part = parts.correction
    const tag = SOURCE.exec(text)?.[1]
    if (tag === undefined) part.push(text.replace(MISTAKE, '').replace(CORRECTION, ''))
    else source = tag
  }
  const joined = (texts: string[]): string => plainText(texts.filter(Boolean).join('\n'))
  const text = {
    rule: plainText(rule),
    mistake: joined(parts.mistake),
    correction: joined(parts.correction),
  }
  const id = /#(\w+)/.exec(source)?.[1] ?? ''
  return {
    content: contentOf({ ...inItsLanguage(text), topic: topic && plainText(topic) }),
    // Cortex's own numbers mean nothing outside their author's database.
    id: ID_PATTERN.test(id) ? id : undefined,
    verdict: 'approved',
    detail: source,
    createdAt: dateIn(source),
  }
}

/** "approved 2026-03-31", or "empirical 033126". */
function dateIn(source: string): string | undefined {
  const date = /\d{4}-\d\d-\d\d/.exec(
    source.replace(/(?<=\s)(0\d|1[0-2])([0-3]\d)(\d\d)$/, '20$3-$1-$2'),
  )?.[0]
  return new Fields({ date }).time('date')
}
