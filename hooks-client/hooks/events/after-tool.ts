import { endBatch } from '@/hooks-client/hooks/context/batches'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { isOwnTool } from '@/hooks-client/hooks/own-calls/recognise'
import type { Answer, EventOf, Outcome } from '@/hooks-client/hosts/event'
import { seenThroughPipes } from '@/hooks-client/hosts/hidden-failures'
import { addCall } from '@/hooks-client/store/sessions/calls'
import { partsOf } from '@/lib/domain/triggers/call'

const FILES_KEPT = 200
const TOOLS_KEPT = 100
/** Of a batch with more failed edits, the rest would only repeat the advice. */
const FAILURES_ANSWERED = 2

export async function onAfterTool(hook: Hook, event: EventOf<'afterTool'>): Promise<Answer> {
  const context: string[] = []
  for (const outcome of event.outcomes.slice(0, FAILURES_ANSWERED).map(seenThroughPipes)) {
    const failuresOpen = noteInRecord(hook, outcome)
    if (isOwnTool(outcome.call)) continue
    if (!hook.wire.can.hintBeforeTool) {
      const { deliverHints, findingsFor } = await import('@/hooks-client/hooks/delivery/at-tool')
      context.push(...deliverHints(hook, outcome.call, findingsFor(hook, outcome.call).offers))
    }
    if (outcome.result === 'failed') {
      const { afterFailure } = await import('@/hooks-client/hooks/errors/failed')
      context.push(...(await afterFailure(hook, outcome)))
    } else if (outcome.result === 'worked' && failuresOpen) {
      const { afterSuccess } = await import('@/hooks-client/hooks/errors/worked')
      await afterSuccess(hook, outcome)
    }
  }
  for (const { call } of event.outcomes.filter(mayBeCommit)) {
    const { afterCommit } = await import('@/hooks-client/hooks/noticing/after-commit')
    context.push(...afterCommit(hook, call))
  }
  if (event.endsBatch) endBatch(hook)
  return { context: [...new Set(context)] }
}

/** A loose test that spares most calls the shell parser. */
function mayBeCommit({ call, result }: Outcome): boolean {
  return result === 'worked' && /\bcommit\b/.test(call.command ?? '')
}

/** Says whether a failure is waiting for its next attempt. */
function noteInRecord(hook: Hook, { call, result }: Outcome): boolean {
  const parts = partsOf(call).map((part) => hook.located(part))
  const written = parts.filter(({ kind }) => kind === 'write' && result === 'worked')
  let failuresOpen = false
  hook.changeSession((session) => {
    const { toolsUsed, filesModified } = session
    if (!isOwnTool(call))
      for (const part of parts) addCall(hook.store, hook.checkout.project.name, part)
    session.blank = session.confirming = false
    if (call.tool in toolsUsed || Object.keys(toolsUsed).length < TOOLS_KEPT) {
      toolsUsed[call.tool] = (toolsUsed[call.tool] ?? 0) + 1
    }
    for (const { projectPath: file } of written)
      if (file && !filesModified.includes(file) && filesModified.length < FILES_KEPT)
        filesModified.push(file)
    failuresOpen = session.failures.length > 0
  })
  return failuresOpen
}
