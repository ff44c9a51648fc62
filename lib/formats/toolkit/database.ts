// The toolkit's learning.db, and the patterns.db that came before it.
import { FIX_TYPES } from '@/lib/domain/content/content'
import { Fields } from '@/lib/formats/input/fields'
import type { Tables } from '@/lib/formats/input/sqlite'
import {
  rowsOf,
  type ImportedSession,
  type ImportEntry,
  type Reading,
  type ReadOptions,
} from '@/lib/formats/reading'
import { errorValue, noteEntry, projectOfPath } from './note'

/** The program writes local time with a T; SQLite's defaults are UTC with a space. */
const timeOf = (fields: Fields, name: string): string | undefined =>
  fields.time(name, { localIfT: true })

export function readToolkitDatabase(tables: Tables, { now }: ReadOptions): Reading | null {
  const sessions = (): ImportedSession[] => tables.rows('sessions').map(sessionOf)
  if (tables.has('learnings', 'topic', 'key', 'value')) {
    const all = [...tables.rows('learnings'), ...tables.rows('learning_archive')]
    const rows = rowsOf(all, (row) => learningOf(new Fields(row), now))
    return { format: 'learning-db', updates: 'texts', rows, sessions: sessions() }
  }
  if (!tables.has('patterns', 'signature', 'error_message')) return null
  const rows = rowsOf(tables.rows('patterns'), (row) => patternOf(new Fields(row), now))
  return { format: 'patterns-db', updates: 'nothing', rows, sessions: sessions() }
}

function learningOf(fields: Fields, now: string): ImportEntry {
  const note = noteEntry(
    {
      ...errorFields(fields),
      value: fields.required('value'),
      topic: fields.text('topic'),
      key: fields.text('key'),
      category: fields.text('category'),
      tags: fields.list('tags'),
    },
    now,
  )
  const [target, archivedAt] = [fields.text('graduated_to'), timeOf(fields, 'archived_at')]
  const archived =
    archivedAt &&
    ({ status: 'archived', at: archivedAt, reason: 'Archived in learning-db.' } as const)
  return {
    ...commonFields(fields, fields.count('observation_count')),
    content: note.content,
    end: target ? { status: 'graduated', at: now, target } : archived || note.end,
    detail: [fields.text('source'), fields.text('source_detail')].filter(Boolean).join(', '),
  }
}

function patternOf(fields: Fields, now: string): ImportEntry {
  const error = errorFields(fields)
  const value = errorValue(fields.required('error_message'), fields.text('solution'))
  const outcomes = (fields.count('success_count') ?? 0) + (fields.count('failure_count') ?? 0)
  return {
    ...commonFields(fields, Math.max(1, outcomes)),
    ...noteEntry(
      { ...error, value, topic: error.errorType, key: error.errorSignature, category: 'error' },
      now,
    ),
  }
}

function errorFields(fields: Fields) {
  return {
    errorSignature: fields.text('error_signature', 'signature'),
    errorType: fields.text('error_type'),
    fixType: FIX_TYPES.find((type) => type === fields.text('fix_type')),
    fixAction: fields.text('fix_action'),
  }
}

function commonFields(
  fields: Fields,
  observations: number | undefined,
): Omit<ImportEntry, 'content'> {
  return {
    project: projectOfPath(fields.text('project_path')),
    points: fields.points('confidence'),
    createdAt: timeOf(fields, 'first_seen') ?? timeOf(fields, 'created_at'),
    tally: {
      observations,
      helped: fields.count('success_count'),
      failed: fields.count('failure_count'),
      lastSeen: timeOf(fields, 'last_seen') ?? timeOf(fields, 'updated_at'),
    },
  }
}

function sessionOf(row: unknown): ImportedSession {
  const fields = new Fields(row)
  const count = (name: string): number => fields.count(name) ?? 0
  return {
    id: fields.required('session_id', 'id'),
    project: projectOfPath(fields.text('project_path')),
    startedAt: timeOf(fields, 'start_time'),
    endedAt: timeOf(fields, 'end_time'),
    prompts: 0,
    corrections: 0,
    filesModified: count('files_modified'),
    toolsUsed: count('tools_used'),
    errorsMet: count('errors_encountered'),
    errorsResolved: count('errors_resolved'),
    captured: count('learnings_captured'),
    summary: fields.text('summary') ?? null,
  }
}
