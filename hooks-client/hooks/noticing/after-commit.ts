import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { commandsRun } from '@/lib/domain/shell/commands'
import { programName } from '@/lib/domain/shell/words'
import { askToSaveCorrections } from './save-requests'

/** A commit ends the corrections before it. A subagent has not heard them, and is not asked. */
export function afterCommit(hook: Hook, { command = '' }: Call): string[] {
  if (hook.place.agentId || hook.session.taught.every(({ asked }) => asked)) return []
  const commits = commandsRun(command, { wrappers: hook.settings.wrappers })
    .flatMap(({ forms }) => forms)
    .some(([program, action]) => programName(program) === 'git' && action?.value === 'commit')
  const requests: string[] = []
  if (commits)
    hook.changeSession((session) => requests.push(...askToSaveCorrections(hook, session)))
  return requests
}
