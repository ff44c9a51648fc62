// The folders that this machine has worked in, and the entries that it keeps in their knowledge bases.
import { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'

/** The folders in which this machine has worked on a project, latest first. */
export function checkoutRoots({ db }: Store, project: string): string[] {
  return db
    .all<{ root: string }>(
      'SELECT root FROM checkouts WHERE project = ? ORDER BY seen_at DESC',
      project,
    )
    .map(({ root }) => root)
}

export function addKnowledgeEntry(db: Database, learningId: string, root: string): void {
  db.run('INSERT OR REPLACE INTO knowledge_entries VALUES (?, ?, 1)', learningId, root)
}

export function copyKnowledgeEntries(db: Database, fromId: string, toId: string): void {
  db.run(
    'INSERT OR REPLACE INTO knowledge_entries SELECT ?, root, 1 FROM knowledge_entries WHERE learning_id = ?',
    toId,
    fromId,
  )
}

export function staleKnowledgeRoots(db: Database): string[] {
  return db
    .all<{ root: string }>('SELECT DISTINCT root FROM knowledge_entries WHERE stale = 1')
    .map(({ root }) => root)
}

/** The ids of the learnings whose entries must be written. They then count as fresh. */
export function takeStaleKnowledgeEntries(db: Database, root: string): string[] {
  const stale = 'WHERE root = ? AND stale = 1'
  const rows = db.all<{ id: string }>(
    `SELECT learning_id AS id FROM knowledge_entries ${stale}`,
    root,
  )
  db.run(`UPDATE knowledge_entries SET stale = 0 ${stale}`, root)
  return rows.map(({ id }) => id)
}

export function dropKnowledgeEntries(db: Database, root: string): void {
  db.run('DELETE FROM knowledge_entries WHERE root = ?', root)
}

export function checkedOutProjects({ db }: Store): string[] {
  return db
    .all<{ project: string }>('SELECT DISTINCT project FROM checkouts')
    .map(({ project }) => project)
}
