import type { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import { GLOBAL_SCOPE, projectNamed, scopesOf, type Project } from '@/lib/domain/project'

/** For SQL: the scopes that sync at present. */
export const SYNCING_SCOPES = '(SELECT scope FROM links WHERE paused = 0)'

/** The linked project that a scope belongs to; `null` if there is none, or nobody is logged in. */
export function linkOf(db: Database, scope: string): string | null {
  const sql = 'SELECT project FROM links WHERE scope = ? AND paused = 0'
  return db.get<{ project: string }>(sql, scope)?.project ?? null
}

export function isLinked(db: Database, project: string): boolean {
  return linkOf(db, project) !== null
}

/** Also while nobody is logged in. */
export function hasLink(db: Database, project: string): boolean {
  return db.get('SELECT 1 FROM links WHERE scope = ?1 AND project = ?1', project) !== undefined
}

export function isLoggedIn(db: Database): boolean {
  return isLinked(db, GLOBAL_SCOPE)
}

export function linkedProjects(db: Database): string[] {
  return db
    .all<{ project: string }>(`SELECT DISTINCT project FROM links WHERE project <> '' ORDER BY 1`)
    .map(({ project }) => project)
}

/**
 * Links the project's own scope only. The server sees each linked scope, and must not see the
 * folder's name.
 */
export function addLink(db: Database, project: Project): void {
  db.run('DELETE FROM unlinked_projects WHERE project = ?', project.name)
  for (const scope of scopesOf(projectNamed(project.name))) {
    const owner = scope === GLOBAL_SCOPE ? '' : project.name
    db.run('INSERT OR IGNORE INTO links (scope, project) VALUES (?, ?)', scope, owner)
  }
}

/** Its learnings stay, and what is unsent waits until the user links it again. */
export function unlinkProject({ db }: Store, project: string): boolean {
  return db.write(() => {
    db.run('INSERT OR IGNORE INTO unlinked_projects VALUES (?)', project)
    return endLink(db, project)
  })
}

export function wasUnlinked(db: Database, project: string): boolean {
  return db.get('SELECT 1 FROM unlinked_projects WHERE project = ?', project) !== undefined
}

/** A checkout without a remote is still known to hold this project, in case it is linked again. */
export function endLink(db: Database, project: string): boolean {
  if (!dropLink(db, project)) return false
  db.run('UPDATE checkouts SET chosen = 1 WHERE project = ? AND remote IS NULL', project)
  return true
}

export function dropLink(db: Database, project: string): boolean {
  return db.run(`DELETE FROM links WHERE project = ? AND project <> ''`, project).changes > 0
}

/** At a login. From the first one on, the global scope is linked. */
export function resumeLinks(db: Database): void {
  db.run(`INSERT OR IGNORE INTO links (scope, project) VALUES ('', '')`)
  db.run('UPDATE links SET paused = 0')
}

export function pauseLinks(db: Database): void {
  db.run('UPDATE links SET paused = 1')
}

/** How far the server's feed has been read for each scope. */
export function feedPositions(db: Database): { scope: string; after: number }[] {
  return db.all('SELECT scope, min(position) AS after FROM links WHERE paused = 0 GROUP BY scope')
}

export function rewindFeed(db: Database): void {
  db.run('UPDATE links SET position = 0')
}

export function advanceFeed(db: Database, scope: string, position: number): void {
  db.run('UPDATE links SET position = max(position, ?) WHERE scope = ?', position, scope)
}
