// The look-ups that hooks make. Each goes through an index.
import type { Database } from '@/hooks-client/store/db/database'
import { field, inList } from '@/hooks-client/store/db/json'
import { IS_SCOPED_START_TEXT } from '@/hooks-client/store/schema/folder-scope'
import { THRESHOLD } from '@/lib/domain/confidence/points'
import type { Learning } from '@/lib/domain/learning/learning'
import { selectChecked, selectLearnings, type Checked } from './rows'

const CANDIDATES_PER_SCOPE = 200

export function storedAt(db: Database, rows: number[]): Checked {
  if (rows.length === 0) return { stored: [], damaged: [] }
  return selectChecked(db, `WHERE ${inList('row')}`, JSON.stringify(rows))
}

/** One scope at a time, since the index then has them in order. */
export function sessionStartTexts(db: Database, scope: string, minPoints: number): Checked {
  return selectChecked(
    db,
    `INDEXED BY learnings_start WHERE scope = ? AND start_priority IS NOT NULL AND points >= ? AND muted = 0
     ORDER BY start_priority DESC, points DESC LIMIT ${CANDIDATES_PER_SCOPE}`,
    scope,
    minPoints,
  )
}

/** The session-start texts that have `appliesTo`. */
export function scopedStartTexts(db: Database, scopes: string[], minPoints: number): Checked {
  return selectChecked(
    db,
    `INDEXED BY learnings_scoped_start WHERE ${IS_SCOPED_START_TEXT} AND ${inList('scope')}
       AND points >= ? AND muted = 0 LIMIT ${CANDIDATES_PER_SCOPE}`,
    JSON.stringify(scopes),
    minPoints,
  )
}

/** Archived and muted fixes are among them. */
export function fixesFor(db: Database, scopes: string[], signatures: string[]): Checked {
  return selectChecked(
    db,
    `INDEXED BY learnings_error WHERE ${inList('error_signature')} AND error_signature IS NOT NULL AND ${inList('scope')}`,
    JSON.stringify(signatures),
    JSON.stringify(scopes),
  )
}

export function hasImportedFixes(db: Database): boolean {
  const sql = `SELECT 1 FROM learnings INDEXED BY learnings_error
    WHERE error_signature IS NOT NULL AND ${field('origin.source')} <> 'error'`
  return db.get(sql) !== undefined
}

/** How many learnings could be in the team file, and all about them that decides whether they are. */
export function teamFileFacts(db: Database, scopes: string[]): { count: number; facts: string } {
  return db.get<{ count: number; facts: string }>(
    `SELECT count(*) AS count, ifnull(group_concat(status || (points >= ?)
       || json_extract(data, '$.revisionId', '$.audience', '$.awaitsApproval')), '')
       || ',' || (SELECT count(*) FROM purged) AS facts
     FROM learnings WHERE ${inList('scope')} AND json_valid(data)`,
    THRESHOLD.high,
    JSON.stringify(scopes),
  )!
}

/** Tests whether one of the lower-case words, given as a JSON list, is in a learning's texts or triggers. */
const NAMES_A_WORD = `json_valid(data) AND EXISTS (
  SELECT 1 FROM json_each(?) AS word, json_tree(data, '$.content') AS part
  WHERE part.type = 'text' AND instr(lower(part.atom), word.value))`

export function approvedRulesNaming(db: Database, scopes: string[], words: string[]): Learning[] {
  return selectLearnings(
    db,
    `WHERE ${inList('scope')} AND status = 'approved' AND muted = 0 AND error_signature IS NULL AND ${NAMES_A_WORD}`,
    JSON.stringify(scopes),
    JSON.stringify(words),
  )
}

export function thoseNaming(db: Database, ids: string[], words: string[]): Learning[] {
  return selectLearnings(
    db,
    `WHERE ${inList('id')} AND ${NAMES_A_WORD}`,
    JSON.stringify(ids),
    JSON.stringify(words),
  )
}

export function thoseWithContentPatterns(db: Database, ids: string[]): Learning[] {
  const hasPatterns = `${field('content.triggers.contentPatterns')} <> '[]'`
  return selectLearnings(db, `WHERE ${inList('id')} AND ${hasPatterns}`, JSON.stringify(ids))
}
