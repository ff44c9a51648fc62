import type { Hook } from '@/hooks-client/hooks/context/hook'
import { passOn } from '@/hooks-client/hooks/context/sync'
import type { Answer } from '@/hooks-client/hosts/event'

/** Never says anything to the agent: any answer here would start another turn. */
export function onTurnEnd(hook: Hook): Answer {
  passOn(hook, { flush: true })
  return {}
}
