import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, sep } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { causeOf } from '@/hooks-client/machine/fault-log'
import { replaceFile } from '@/hooks-client/machine/files'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import { formatTeamFile, parseTeamFile, type TeamFile } from '@/lib/formats/cortex/team-file'
import { refuseOversize, refuseTooMany } from '@/lib/formats/input/refusals'
import { decodeText } from '@/lib/formats/input/text'
import { fileStamp, noteProblem, TEAM_FILE, teamFilePath } from './state'
import { inBoth } from './words'

/** An empty one if there is none; `null`, with the cause noted, if it cannot be read. */
export function loadTeamFile(workspace: Workspace): TeamFile | null {
  const file = attempt(workspace, () => {
    const path = teamFilePath(workspace.checkout)
    if (!fileStamp(workspace.checkout)) return parseTeamFile('')
    refuseOversize(statSync(path).size)
    const parsed = parseTeamFile(decodeText(readFileSync(path)))
    refuseTooMany(parsed.learnings.length)
    return parsed
  })
  if (file) noteProblem(workspace, 'unusable', undefined)
  return file
}

/** Keeps the file's line ends, and says whether it could be written. */
export function saveTeamFile(workspace: Workspace, file: TeamFile): boolean {
  const saved = attempt(workspace, () => {
    const path = teamFilePath(workspace.checkout)
    refuseWayOut(workspace.checkout)
    const lineEnd = readToRewrite(path)?.includes('\r\n') ? '\r\n' : '\n'
    replaceFile(path, formatTeamFile(file).replaceAll('\n', lineEnd))
    return true
  })
  return saved ?? false
}

/** A link that came with a clone must not have us write elsewhere on this machine. */
function refuseWayOut(checkout: Checkout): void {
  const path = teamFilePath(checkout)
  const nearest = [path, dirname(path)].find(existsSync)
  if (nearest && !realpathSync(nearest).startsWith(realpathSync(checkout.root) + sep))
    throw new Refusal(
      'forbidden',
      inBoth((words) => words.leadsOutside),
    )
}

function attempt<Result>(workspace: Workspace, work: () => Result): Result | null {
  try {
    return work()
  } catch (error) {
    const problem = inBoth((words, language) =>
      words.unusable(TEAM_FILE, isRefusal(error) ? error.sentence[language] : causeOf(error)),
    )
    noteProblem(workspace, 'unusable', problem)
    return null
  }
}
