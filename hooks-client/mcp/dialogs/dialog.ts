// Questions to the user, in the host's own dialog. The model can neither see nor answer them.
import type { ElicitRequestFormParams, Server } from '@modelcontextprotocol/server'
import { LIMITS } from '@/lib/domain/learning/schema'

/** People step away from their desk. */
const WAIT_MS = 60 * 60_000
/** Nobody reads and closes a dialog faster. Some clients decline it at once, without showing it. */
export const MIN_READING_MS = 1000

/** Neither is a no. `unseen`: the host could not ask. `closed`: the user left the question open. */
export type Unanswered = 'unseen' | 'closed'

export interface Question<Choice extends string> {
  message: string
  choice?: { title: string; options: Record<Choice, string> }
  reason?: { title: string }
}

export interface Reply<Choice extends string> {
  choice: Choice | null
  reason: string
  unanswered?: Unanswered
}

export type Dialog = <Choice extends string>(question: Question<Choice>) => Promise<Reply<Choice>>

export function hostDialog(
  server: Server,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Dialog {
  return async <Choice extends string>(question: Question<Choice>) => {
    if (!server.getClientCapabilities()?.elicitation) return noReply('unseen')
    const askedAt = performance.now()
    try {
      const { action, content } = await server.elicitInput(formOf(question), {
        signal,
        timeout: WAIT_MS,
      })
      const choices = Object.keys(question.choice?.options ?? {}) as Choice[]
      const choice = choices.find((each) => each === content?.decision) ?? null
      if (action !== 'accept' || (question.choice && !choice))
        return noReply(performance.now() - askedAt < MIN_READING_MS ? 'unseen' : 'closed')
      return {
        choice,
        reason: String(content?.reason ?? '')
          .trim()
          .slice(0, LIMITS.reason),
      }
    } catch (error) {
      if (!signal.aborted) onError(error)
      return noReply(performance.now() - askedAt < WAIT_MS ? 'unseen' : 'closed')
    }
  }
}

export function isUnanswered(outcome: string): outcome is Unanswered {
  return outcome === 'unseen' || outcome === 'closed'
}

function noReply(unanswered: Unanswered): Reply<never> {
  return { choice: null, reason: '', unanswered }
}

function formOf({ message, choice, reason }: Question<string>): ElicitRequestFormParams {
  const properties: ElicitRequestFormParams['requestedSchema']['properties'] = {}
  if (choice) {
    const { title, options } = choice
    properties.decision = {
      type: 'string',
      title,
      enum: Object.keys(options),
      enumNames: Object.values(options),
    }
  }
  if (reason) properties.reason = { type: 'string', title: reason.title }
  return {
    message,
    requestedSchema: { type: 'object', properties, required: [choice ? 'decision' : 'reason'] },
  }
}
