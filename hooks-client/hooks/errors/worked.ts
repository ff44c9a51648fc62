// A call worked while a failure was open: it is the fix, a step towards it, or something else.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call, Outcome } from '@/hooks-client/hosts/event'
import type { OpenFailure } from '@/hooks-client/store/sessions/session'
import { isLookingAround, stillShows } from '@/lib/domain/errors/failure'
import { MAX_CALLS_WAITED } from '@/lib/domain/learning/capture'
import { attemptOf, isNextAttempt, type Attempt } from './attempts'
import { rateFixes } from './rate'

export async function afterSuccess(hook: Hook, { call, output }: Outcome): Promise<void> {
  const next = attemptOf(hook, call)
  let resolved: OpenFailure[] = []
  hook.changeSession((session) => {
    resolved = session.failures.filter(
      (open) => isNextAttempt(open, next, call) && !stillShows(output, open.headline),
    )
    session.errorsResolved += resolved.length
    session.failures = session.failures
      .filter((open) => !resolved.includes(open))
      .map((open) => (open.agentId === next.agentId ? withStep(open, next, call) : open))
      .filter(({ callsSince }) => callsSince <= MAX_CALLS_WAITED)
  })
  rateFixes(hook, resolved, 'helped')
  if (!hook.settings.errorMemory) return
  for (const failure of resolved.filter(({ offered }) => offered.length === 0)) {
    const { captureFix } = await import('./capture')
    captureFix(hook, failure, next.attempt, call)
  }
}

function withStep(open: OpenFailure, { attempt }: Attempt, call: Call): OpenFailure {
  const changes = call.command !== undefined && !isLookingAround(call.command)
  return {
    ...open,
    steps: changes ? [...open.steps, attempt] : open.steps,
    filesEdited: open.filesEdited || call.kind === 'write',
    callsSince: open.callsSince + 1,
  }
}
