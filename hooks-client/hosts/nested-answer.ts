// The answer in Claude Code's shape, which Codex has taken over.
import { framed } from '@/lib/domain/delivery/text'
import type { Answer } from './event'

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
