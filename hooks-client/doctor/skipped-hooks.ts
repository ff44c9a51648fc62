import { statSync } from 'node:fs'
import type { SessionCheck } from '@/hooks-client/hosts/host'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { settingsFile } from '@/hooks-client/machine/settings'
import { latestSessionIn } from '@/hooks-client/store/sessions/activity'
import type { Session } from '@/hooks-client/store/sessions/session'

/** The project's last session, if its agent replied although no hook saw a prompt. */
export function sessionWithoutHooks(
  { store, checkout }: Workspace,
  { agentReplied }: SessionCheck,
): Session | null {
  const session = latestSessionIn(store, checkout.project.name)
  if (!session?.unheard) return null
  const { transcript, since } = session.unheard
  // The user may have paused Lehrgeld meanwhile.
  const changed = statSync(settingsFile(), { throwIfNoEntry: false })?.mtime.toISOString() ?? ''
  return changed < (since ?? session.startedAt) && agentReplied(transcript, since) ? session : null
}
