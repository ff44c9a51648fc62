import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Answer } from '@/hooks-client/hosts/event'

/** The user stopped the agent or refused a call; new direction after that is a correction. */
export function onInterrupt(hook: Hook): Answer {
  hook.changeSession((session) => {
    // A no to our own question says nothing about the agent's work.
    if (!session.confirming) session.interrupted = true
    session.confirming = false
    session.blank = false
  })
  return {}
}
