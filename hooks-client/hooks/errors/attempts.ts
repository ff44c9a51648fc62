// Which call is the next attempt at something that failed.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import type { OpenFailure } from '@/hooks-client/store/sessions/session'
import { isRetryOf } from '@/lib/domain/errors/failure'
import { shortCommand } from '@/lib/domain/errors/short-command'

export type Attempt = Pick<OpenFailure, 'agentId' | 'tool' | 'attempt'>

export function attemptOf(hook: Hook, call: Call): Attempt {
  const subject = call.command ?? (call.kind === 'write' ? call.path : '') ?? ''
  return {
    agentId: hook.place.agentId,
    tool: call.tool,
    attempt: shortCommand(subject),
  }
}

export function isNextAttempt(failure: OpenFailure, next: Attempt, call: Call): boolean {
  if (failure.agentId !== next.agentId || failure.tool !== next.tool) return false
  if (failure.attempt === next.attempt) return true
  return call.command !== undefined && isRetryOf(failure.attempt, next.attempt, failure.headline)
}
