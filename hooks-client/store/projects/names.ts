// What the store knows of checkouts and of the names of their projects.
import { existsSync } from 'node:fs'
import type { Checkout, Repository } from '@/hooks-client/machine/checkout'
import type { Database } from '@/hooks-client/store/db/database'
import type { Store } from '@/hooks-client/store/store'
import { hasLink } from '@/hooks-client/store/sync/links'
import { bareScope } from '@/lib/domain/project'
import type { TeamProject } from '@/lib/protocol/projects'

export interface CheckoutRow {
  root: string
  project: string
  mark: string | null
  remote: string | null
  chosen: number
  seenAt: string
}

const CHECKOUTS = 'SELECT root, project, mark, remote, chosen, seen_at AS seenAt FROM checkouts'

/** This folder's row first, then those of its worktrees and of the place that it was moved from. */
export function rowsAbout(db: Database, { root, mark }: Repository): CheckoutRow[] {
  return db.all(`${CHECKOUTS} WHERE root = ?1 OR mark = ?2 ORDER BY root <> ?1`, root, mark)
}

/** The rows of other repositories that hold this project, in any letter case. */
export function otherHolders(db: Database, project: string, { root, mark }: Repository) {
  const sql = `${CHECKOUTS} WHERE project = ? COLLATE NOCASE AND root <> ? AND (mark IS NULL OR mark IS NOT ?)`
  return db.all<CheckoutRow>(sql, project, root, mark)
}

export function isHeldElsewhere(db: Database, project: string, repository: Repository): boolean {
  return otherHolders(db, project, repository).some(({ root }) => existsSync(root))
}

/** Whether this bare name is a project of its own here, whose imported learnings are its alone. */
export function isOwnProject(db: Database, name: string): boolean {
  const sql = `SELECT 1 FROM checkouts WHERE project = ? COLLATE NOCASE AND (mark IS NOT NULL
    OR EXISTS (SELECT 1 FROM learnings WHERE scope = ? AND made_in = project))`
  return db.get(sql, name, bareScope(name)) !== undefined
}

export function saveCheckout(
  { db, clock }: Store,
  { root, repository }: Checkout,
  holds: { project: string; chosen: boolean },
): void {
  const [project, chosen] = [holds.project, Number(holds.chosen)]
  const [mark, remote] = [repository?.mark ?? null, repository?.remotes.main ?? null]
  db.run(
    'INSERT OR REPLACE INTO checkouts (root, project, mark, remote, chosen, seen_at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[root, project, mark, remote, chosen, clock.now().toISOString()],
  )
  const sql = 'UPDATE checkouts SET project = ?, remote = ?, chosen = ? WHERE mark = ?'
  db.run(sql, project, remote, chosen, mark)
}

export function allCheckoutRoots(db: Database): string[] {
  return db.all<CheckoutRow>(CHECKOUTS).map(({ root }) => root)
}

export function aliasesOf(db: Database, project: string): string[] {
  const sql = 'SELECT alias FROM project_aliases WHERE project = ?'
  return db.all<{ alias: string }>(sql, project).map(({ alias }) => alias)
}

/** The project that has taken the place of this one on this machine. */
export function successorOf(db: Database, alias: string): string | undefined {
  const sql = `SELECT project FROM project_aliases WHERE alias = ?1
    AND project IN (SELECT project FROM checkouts) AND ?1 NOT IN (SELECT project FROM checkouts)`
  return db.get<{ project: string }>(sql, alias)?.project
}

export function addAliases(db: Database, project: string, aliases: string[]): void {
  for (const alias of aliases.filter((each) => each !== project))
    db.run('INSERT OR IGNORE INTO project_aliases VALUES (?, ?)', project, alias)
}

/** The name becomes a project of its own again. */
export function dropAlias(db: Database, alias: string): void {
  db.run('DELETE FROM project_aliases WHERE alias = ?', alias)
}

/** The current name of the team's project that has this name. A link may be newer than the list. */
export function teamProject(db: Database, name: string): string | undefined {
  const listed = db.get<{ project: string }>(
    'SELECT project FROM team_projects WHERE name = ?',
    name,
  )
  return listed?.project ?? (hasLink(db, name) ? name : undefined)
}

export function teamProjects(db: Database): string[] {
  const sql = 'SELECT DISTINCT project FROM team_projects ORDER BY 1'
  return db.all<{ project: string }>(sql).map(({ project }) => project)
}

export function replaceTeamProjects(db: Database, projects: TeamProject[]): void {
  db.run('DELETE FROM team_projects')
  for (const { name, aliases } of projects) {
    for (const each of [name, ...aliases])
      db.run('INSERT OR IGNORE INTO team_projects VALUES (?, ?)', each, name)
  }
}

/** `api`, then `api-2` and so on, until one is free. */
export function firstFreeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name
  for (let number = 2; isTaken(free); number++) free = `${name}-${number}`
  return free
}
