// The events and answers that Codex has taken over from Claude Code.
import { framed } from '@/lib/domain/delivery/text'
import type { Answer, HookEvent, Place } from './event'
import { startSource, text, type Payload } from './payload'

/** The events that concern no tool. */
export function sessionEvent(place: Place, payload: Payload, eventName: string): HookEvent | null {
  switch (eventName) {
    case 'SessionStart':
      return { ...place, kind: 'sessionStart', source: startSource(payload.source) }
    case 'SessionEnd':
      return { ...place, kind: 'sessionEnd' }
    case 'SubagentStart':
      return { ...place, kind: 'subagentStart' }
    case 'PreCompact':
    case 'PostCompact':
      return { ...place, kind: 'compaction' }
    case 'UserPromptSubmit':
      return { ...place, kind: 'prompt', prompt: text(payload.prompt) }
    case 'Interrupt':
      return { ...place, kind: 'interrupt' }
    case 'Stop':
      return { ...place, kind: 'turnEnd' }
    default:
      return null
  }
}

export function nestedAnswer({ context, deny, ask, notices }: Answer, eventName: string): string {
  const specific = {
    ...(context?.length && { additionalContext: framed(context) }),
    ...(ask && { permissionDecision: 'ask', permissionDecisionReason: ask }),
    ...(deny && { permissionDecision: 'deny', permissionDecisionReason: framed(deny) }),
  }
  const output = {
    ...(notices?.length && { systemMessage: notices.join('\n') }),
    ...(Object.keys(specific).length && {
      hookSpecificOutput: { hookEventName: eventName, ...specific },
    }),
  }
  return Object.keys(output).length ? JSON.stringify(output) : ''
}
