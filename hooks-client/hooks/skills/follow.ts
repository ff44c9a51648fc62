// The hooks' way to the skills. Most events have nothing to do with one, and so load none of that.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { HookEvent } from '@/hooks-client/hosts/event'
import { hasAgentFiles } from '@/hooks-client/store/skills/agent-files'

/** After the event's own handler. Skills only add to its answer. */
export async function followSkills(hook: Hook, event: HookEvent): Promise<void> {
  if (hook.settings.paused || !concernsSkills(hook, event)) return
  const { watchSkills } = await import('./watch')
  watchSkills(hook, event)
}

function concernsSkills(hook: Hook, event: HookEvent): boolean {
  switch (event.kind) {
    case 'beforeTool':
      return Boolean(event.call.skill)
    case 'afterTool':
      return event.outcomes.some(({ call }) => {
        if (call.command !== undefined) return hook.session.skill?.ranCommands === false
        return call.skill || (call.kind === 'write' && (hook.session.skill || watchesFiles(hook)))
      })
    case 'turnEnd':
    case 'interrupt':
      return hook.session.skill?.ranCommands === true
    case 'prompt':
      return hook.session.skill !== null || /^\s*\//.test(event.prompt) || watchesFiles(hook)
    case 'sessionStart':
    case 'sessionEnd':
      return watchesFiles(hook)
    default:
      return false
  }
}

function watchesFiles({ store, checkout }: Hook): boolean {
  return hasAgentFiles(store, checkout.root)
}
