import type { Hook } from '@/hooks-client/hooks/context/hook'
import { deliverOnEntering } from '@/hooks-client/hooks/delivery/at-start'
import { decideToolCall, findingsFor } from '@/hooks-client/hooks/delivery/at-tool'
import { callLocation } from '@/hooks-client/hooks/delivery/call-location'
import { confirmCommands, refuseCommands } from '@/hooks-client/hooks/own-calls/confirm'
import { isOwnTool, ownCommandsIn } from '@/hooks-client/hooks/own-calls/recognise'
import type { Answer, Call, EventOf } from '@/hooks-client/hosts/event'
import { probeAnswer } from '@/hooks-client/hosts/probe'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { watchesOn } from '@/hooks-client/store/sessions/watches'

const OWN_CALLS_KEPT = 10

export async function onBeforeTool(
  hook: Hook,
  { call, cwd }: EventOf<'beforeTool'>,
): Promise<Answer> {
  const { settings } = hook
  if (isOwnTool(call)) {
    hook.changeSession((session) => {
      session.ownCalls = [...session.ownCalls, { id: call.id, cwd }].slice(-OWN_CALLS_KEPT)
    })
    return {}
  }
  const own = ownCommandsIn(call, settings.wrappers)
  const answer = own.alone || settings.paused ? {} : await judgeAndDecide(hook, call)
  if (own.deciding.length === 0 || answer.deny) return answer
  if (!hook.wire.can.ask) return { deny: [refuseCommands(hook, own)] }
  const questions = [answer.ask, await confirmCommands(hook, own)]
  return { ...answer, ask: questions.filter(Boolean).join('\n') }
}

/** `doctor`'s probe goes through the store and its guards like any call, and is always stopped. */
export function onProbe(hook: Hook, { call }: EventOf<'beforeTool'>): Answer {
  findingsFor(hook, call)
  return { deny: [probeAnswer(lehrgeldHome())] }
}

async function judgeAndDecide(hook: Hook, call: Call): Promise<Answer> {
  const findings = findingsFor(hook, call)
  const watches = watchesOn(hook.store, hook.place)
  if (watches.length > 0) {
    const { judgeCall } = await import('@/hooks-client/hooks/effect/judge-call')
    hook.bestEffort(() => judgeCall(hook, call, findings.offers, watches))
  }
  const answer = decideToolCall(hook, call, findings)
  if (answer.deny) return answer
  return {
    ...answer,
    context: [
      ...(answer.context ?? []),
      ...deliverOnEntering(hook, () => callLocation(hook, call)),
    ],
  }
}
