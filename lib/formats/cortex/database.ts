import { VERDICTS } from '@/lib/domain/learning/learning'
import { Fields } from '@/lib/formats/input/fields'
import type { Tables } from '@/lib/formats/input/sqlite'
import {
  rowsOf,
  type ImportedSession,
  type Reading,
  type ReadOptions,
  type Row,
} from '@/lib/formats/reading'
import { cortexEntry, TEAM_PREFIX } from './entry'

export function readCortexDatabase(tables: Tables, { now }: ReadOptions): Reading | null {
  if (!tables.has('learnings', 'rule', 'category')) return null
  // A learning can have several nominations: the last decision counts, over any that is pending.
  const decided = tables.rows('nominations').filter(({ status }) => status !== 'pending')
  const nominations = new Map(decided.map((row) => [row.learning_id, row]))
  const all = tables.rows('learnings')
  const rows = rowsOf(all, (row) => {
    const [fields, nomination] = [new Fields(row), new Fields(nominations.get(row.id) ?? {})]
    const verdict = nomination.choice(VERDICTS, 'status')
    return {
      ...cortexEntry(fields),
      verdict,
      verdictReason: verdict === 'rejected' ? nomination.text('reviewer_notes') : null,
      end: fields.flag('archived')
        ? { status: 'archived', at: now, reason: 'Archived in Cortex.' }
        : null,
    }
  })
  // Of several copies the first counts, and a teammate's copy has lost confidence on the way.
  const isCopy = ({ row }: Row): number => Number(TEAM_PREFIX.test(String(all[row - 1]?.rule)))
  rows.sort((a, b) => isCopy(a) - isCopy(b))
  return {
    format: 'cortex',
    updates: 'texts',
    rows,
    sessions: tables.rows('sessions').map(sessionOf),
  }
}

function sessionOf(row: unknown): ImportedSession {
  const fields = new Fields(row)
  return {
    id: fields.required('id'),
    project: fields.text('project') ?? null,
    startedAt: fields.time('started_at'),
    endedAt: fields.time('ended_at'),
    prompts: fields.count('prompts_count') ?? 0,
    corrections: fields.count('corrections_count') ?? 0,
    captured: fields.count('learnings_extracted') ?? 0,
    filesModified: 0,
    toolsUsed: 0,
    errorsMet: 0,
    errorsResolved: 0,
    summary: null,
  }
}
