import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { updatedTeamFile } from '@/hooks-client/import-export/team-entries'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { isMidOperation } from '@/hooks-client/machine/checkout'
import { digest } from '@/hooks-client/machine/digest'
import { gitUserName } from '@/hooks-client/machine/git-user'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { formatTeamFile, type TeamFile } from '@/lib/formats/cortex/team-file'
import { isRecord } from '@/lib/formats/input/fields'
import { loadTeamFile, saveTeamFile } from './file'
import { fileStamp, readingStamp, readState, updateState } from './state'

type TeamExport = 'written' | 'unchanged' | 'postponed'

/**
 * Puts our learnings into the checkout's team file. `unlessPushed` leaves out a change that is on
 * the remote already and comes with the next pull, which a changed file would stand in the way of.
 */
export function exportTeamFile(workspace: Workspace, { unlessPushed = false } = {}): TeamExport {
  const { root } = workspace.checkout
  // A changed file would keep `git rebase --continue` from going on.
  const file = isMidOperation(root) ? null : loadTeamFile(workspace)
  if (!file) return 'postponed'
  const updated = updatedTeamFile(workspace, file, gitUserName(root))
  const text = formatTeamFile(updated)
  const { read, pushed } = readState(workspace)
  if (text === formatTeamFile(file) || !belongsHere(workspace, updated)) return 'unchanged'
  if (unlessPushed && digest(text) === pushed) return 'unchanged'
  const wasRead = read === readingStamp(workspace)
  if (!saveTeamFile(workspace, updated)) return 'postponed'
  if (wasRead) updateState(workspace, { read: readingStamp(workspace) })
  return 'written'
}

/** Global learnings alone do not put a file into every folder in which a session ends. */
function belongsHere({ checkout }: Workspace, { learnings }: TeamFile): boolean {
  if (fileStamp(checkout)) return true
  if (isHomeFolder(checkout.root)) return false
  return (
    existsSync(join(checkout.root, '.git')) ||
    learnings.filter(isRecord).some(({ project }) => project !== null)
  )
}
