import type { Hook } from '@/hooks-client/hooks/context/hook'
import { deliverAtStart } from '@/hooks-client/hooks/delivery/at-start'
import type { Answer } from '@/hooks-client/hosts/event'

/** A subagent sees nothing of what the session began with. */
export function onSubagentStart(hook: Hook): Answer {
  return { context: deliverAtStart(hook) }
}
