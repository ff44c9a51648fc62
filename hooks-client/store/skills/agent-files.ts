// Files as the agent left them while a skill was active.
import type { Store } from '@/hooks-client/store/store'
import { addDays } from '@/lib/domain/time'

const MAX_FILES = 50

export interface AgentFile {
  path: string
  sessionId: string
  skill: string
}

export function forgetAgentFile(store: Store, path: string): void {
  store.db.run('DELETE FROM agent_files WHERE path = ?', path)
}

export function forgetAgentFiles(store: Store, sessionId: string): void {
  store.db.run('DELETE FROM agent_files WHERE session_id = ?', sessionId)
}

interface Snapshot extends AgentFile {
  /** Hashes of its lines. */
  marks: number[]
  git: string
}

export function saveAgentFile({ db, clock }: Store, root: string, file: Snapshot): void {
  db.run(
    'INSERT INTO agent_files SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE (SELECT count(*) FROM agent_files WHERE session_id = ?3) < ?8',
    file.path,
    root,
    file.sessionId,
    file.skill,
    JSON.stringify(file.marks),
    file.git,
    clock.now().toISOString(),
    MAX_FILES,
  )
}

export function hasAgentFiles({ db }: Store, root: string): boolean {
  return db.get('SELECT 1 FROM agent_files WHERE root = ?', root) !== undefined
}

export function agentFilesOf({ db }: Store, sessionId: string): AgentFile[] {
  return db.all(
    'SELECT path, session_id AS sessionId, skill FROM agent_files WHERE session_id = ?',
    sessionId,
  )
}

/** This session's and those of ended sessions. Any older than a day are dropped first. */
export function agentFilesToCompare(
  { db, clock }: Store,
  root: string,
  sessionId: string,
): Snapshot[] {
  db.run('DELETE FROM agent_files WHERE at < ?', addDays(clock.now().toISOString(), -1))
  return db
    .all<AgentFile & { marks: string; git: string }>(
      `SELECT path, session_id AS sessionId, skill, marks, git FROM agent_files WHERE root = ?
     AND (session_id = ? OR (SELECT data ->> '$.endedAt' FROM sessions WHERE id = session_id) IS NOT NULL)`,
      root,
      sessionId,
    )
    .map((file) => ({ ...file, marks: JSON.parse(file.marks) as number[] }))
}
