// The files that the agent wrote under a skill, and what the user did to them afterwards.
import { readFileSync, statSync } from 'node:fs'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import {
  agentFilesOf,
  agentFilesToCompare,
  forgetAgentFile,
  forgetAgentFiles,
  saveAgentFile,
  type AgentFile,
} from '@/hooks-client/store/skills/agent-files'
import { marksOf, typeOfChange } from '@/lib/domain/refinement/evidence'
import type { CorrectionType } from '@/lib/domain/refinement/skill'
import { gitHasMoved, gitPosition } from './git-position'

const MAX_BYTES = 256 * 1024

interface Reworked extends AgentFile {
  type: CorrectionType
}

export function noteAgentFile({ store, checkout }: Workspace, file: AgentFile): void {
  const marks = marksIn(file.path)
  forgetAgentFile(store, file.path)
  if (marks?.length)
    saveAgentFile(store, checkout.root, { ...file, marks, git: gitPosition(checkout.root) })
}

/** After the agent's own commands, which may have changed them. */
export function noteAgentFilesAgain(workspace: Workspace, sessionId: string): void {
  for (const file of agentFilesOf(workspace.store, sessionId)) noteAgentFile(workspace, file)
}

/**
 * What the user reworked in this session's files and in those of sessions that have ended. Changes
 * to several files of one session are one correction, and those files are then watched no longer.
 */
export function takeReworked(workspace: Workspace, sessionId: string): Reworked[] {
  const { store, checkout } = workspace
  const files = agentFilesToCompare(store, checkout.root, sessionId)
  const reworked = new Map<string, Reworked>()
  for (const { marks, git, ...file } of files) {
    const found = gitHasMoved(checkout.root, git) ? null : marksIn(file.path)
    const type = found && typeOfChange(marks, found)
    if (!type) continue
    const earlier = reworked.get(file.sessionId)
    const both = earlier && earlier.type !== type ? 'rewrite' : type
    reworked.set(file.sessionId, { ...(earlier ?? file), type: both })
  }
  // When a new session starts, files from earlier sessions are checked one last time.
  for (const id of new Set(files.map((file) => file.sessionId)))
    if (id !== sessionId || reworked.has(id)) forgetAgentFiles(store, id)
  return [...reworked.values()]
}

/** None for a file that is gone; `null` for one that is too large to compare. */
function marksIn(path: string): number[] | null {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found) return []
  return found.isFile() && found.size <= MAX_BYTES ? marksOf(readFileSync(path, 'utf8')) : null
}
