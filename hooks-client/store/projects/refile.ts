// Moves what is stored under one name of a project to another. The server hears nothing of it.
import type { Database } from '@/hooks-client/store/db/database'
import { selectStored } from '@/hooks-client/store/learnings/rows'
import { shareIfDue } from '@/hooks-client/store/learnings/sharing'
import { updateRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { bareScope, isBareName } from '@/lib/domain/project'

/** Moves up to `limit` learnings of a scope, and returns how many. Callers hold a transaction. */
export function refileLearnings(
  store: Store,
  scope: string,
  project: string,
  { limit = -1, withShared = false } = {},
): number {
  const { db } = store
  const clause = 'WHERE scope = ? AND (? OR shared = 0) ORDER BY row LIMIT ?'
  const found = selectStored(db, clause, scope, Number(withShared), limit)
  for (const stored of found) {
    const moved = updateRow(db, stored, { ...stored.learning, project })
    if (!moved.shared) shareIfDue(store, moved)
  }
  return found.length
}

/** Everything but the learnings: sessions, leads, skills, the outbox and the checkouts. */
export function refileRecords({ db }: Store, from: string, to: string): void {
  // Where both names have a row, such as for one skill, that of the new name counts.
  for (const table of [
    'checkouts',
    'project_aliases',
    'unlinked_projects',
    'leads',
    'calls',
    'skills',
  ])
    db.run(`UPDATE OR IGNORE ${table} SET project = ? WHERE project = ?`, to, from)
  db.run('DELETE FROM project_aliases WHERE project IN (alias, ?)', from)
  db.run(
    'DELETE FROM unlinked_projects WHERE project = ? OR project IN (SELECT project FROM links)',
    from,
  )
  db.run(
    `UPDATE sessions SET project = ?1, data = json_set(data, '$.project', ?1)
     WHERE project = ?2 AND json_valid(data)`,
    to,
    from,
  )
  db.run('UPDATE learnings SET made_in = ? WHERE made_in = ?', to, from)
  db.run(
    `UPDATE outbox SET scope = ?1, operation = json_replace(operation, '$.project', ?1, '$.learning.project', ?1)
     WHERE scope = ?2`,
    to,
    from,
  )
}

/** Whether the user has worked in this project on this machine. */
export function hasRecords({ db }: Store, project: string): boolean {
  const sql = `SELECT 1 WHERE ?1 IN (SELECT project FROM checkouts) OR ?1 IN (SELECT project FROM skills)
    OR ?1 IN (SELECT project FROM leads) OR EXISTS (SELECT 1 FROM outbox WHERE scope = ?1)`
  return db.get(sql, project) !== undefined
}

/** The scopes of the learnings and operations that the server has, or is about to get. */
export function sharedScopes(db: Database): string[] {
  const sql = 'SELECT scope FROM learnings WHERE shared = 1 UNION SELECT scope FROM outbox'
  return db.all<{ scope: string }>(sql).map(({ scope }) => scope)
}

/** Moves all of a project. Its link is left to the caller. */
export function renameProject(store: Store, from: string, to: string): void {
  refileRecords(store, from, to)
  for (const scope of isBareName(from) ? [from, bareScope(from)] : [from])
    refileLearnings(store, scope, to, { withShared: true })
}
