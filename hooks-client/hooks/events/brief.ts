// The events that take a line or two.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { scheduleSync } from '@/hooks-client/hooks/context/sync'
import { deliverAtStart } from '@/hooks-client/hooks/delivery/at-start'
import type { Answer } from '@/hooks-client/hosts/event'
import { forgetContext } from '@/hooks-client/store/sessions/watches'

export function onCompaction(hook: Hook): Answer {
  hook.write(() => forgetContext(hook.store, hook.place))
  if (!hook.wire.can.startAfterCompaction && !hook.place.agentId)
    hook.changeSession((session) => void (session.compacted = true))
  return {}
}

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

/** A subagent sees nothing of what the session began with. */
export function onSubagentStart(hook: Hook): Answer {
  return { context: deliverAtStart(hook) }
}

/** Never says anything to the agent: any answer here would start another turn. */
export function onTurnEnd(hook: Hook): Answer {
  scheduleSync(hook, { flush: true })
  return {}
}
