// Corrections, and what a scan found, that have not become a learning. They stay on this laptop, until an audit.
import { inList } from '@/hooks-client/store/db/json'
import type { Store } from '@/hooks-client/store/store'

const LEADS_KEPT = 200

export interface Lead {
  id: string
  project: string
  /** What the user had asked for. */
  task: string | null
  /** What they then said, one correction a line. From a review: one quoted comment and its link a line. */
  text: string
  at: string
  kind: 'correction' | 'fix' | 'lesson' | 'review'
  /** In how many sessions it came up, or how often a scan found it. */
  times: number
}

/** Most repeated first, then newest first; of every project if none is given. */
export function openLeads({ db }: Store, project?: string): Lead[] {
  return db.all<Lead>(
    `SELECT id, project, task, text, at, kind, times FROM leads WHERE ?1 IS NULL OR project = ?1
     ORDER BY times DESC, at DESC, id DESC`,
    project ?? null,
  )
}

/** For one that was saved as a learning too. Says whether it was still open. */
export function dismissLead({ db }: Store, id: string): boolean {
  return db.run('DELETE FROM leads WHERE id = ?', id).changes > 0
}

/** The caller has redacted the text. */
export function addLead(
  { db, clock }: Store,
  lead: Pick<Lead, 'project' | 'task' | 'text'> &
    Partial<Omit<Lead, 'id'>> & { sessionId: string | null },
): string {
  const id = clock.newId()
  const { project, sessionId, task, text, kind = 'correction', times = 1 } = lead
  const values = [
    id,
    project,
    sessionId,
    task,
    text,
    lead.at ?? clock.now().toISOString(),
    kind,
    times,
  ]
  db.run('INSERT INTO leads VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values)
  db.run(
    'DELETE FROM leads WHERE id IN (SELECT id FROM leads ORDER BY id DESC LIMIT -1 OFFSET ?)',
    LEADS_KEPT,
  )
  return id
}

/** Old transcripts get deleted, so a later scan never lowers the count. */
export function countLead({ db }: Store, id: string, times: number): void {
  db.run('UPDATE leads SET times = max(times, ?) WHERE id = ?', times, id)
}

/** One more session has given this lead. */
export function repeatLead({ db, clock }: Store, id: string): void {
  db.run('UPDATE leads SET times = times + 1, at = ? WHERE id = ?', clock.now().toISOString(), id)
}

/** Those of them that are still open, oldest first. */
export function leadsWithIds({ db }: Store, ids: string[]): Lead[] {
  return db.all<Lead>(
    `SELECT id, project, task, text, at, kind, times FROM leads WHERE ${inList('id')} ORDER BY at, id`,
    JSON.stringify(ids),
  )
}
