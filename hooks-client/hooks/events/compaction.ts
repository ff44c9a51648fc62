import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Answer } from '@/hooks-client/hosts/event'
import { forgetContext } from '@/hooks-client/store/sessions/watches'

export function onCompaction(hook: Hook): Answer {
  hook.remember(() => forgetContext(hook.store, hook.place))
  return {}
}
