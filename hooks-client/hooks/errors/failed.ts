// A call failed: bring the known fix, and wait for the next attempt.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { callLocation } from '@/hooks-client/hooks/delivery/call-location'
import { deliver, readable, type Delivered } from '@/hooks-client/hooks/delivery/deliver'
import { appliesIn, workingFolder } from '@/hooks-client/hooks/delivery/location'
import type { Call, Outcome } from '@/hooks-client/hosts/event'
import { whyWithheld } from '@/hooks-client/learnings/withheld'
import { fixesFor, hasImportedFixes } from '@/hooks-client/store/learnings/for-hooks'
import type { OpenFailure } from '@/hooks-client/store/sessions/session'
import { ERROR_BUDGET } from '@/lib/domain/delivery/budget'
import { modeAfterError } from '@/lib/domain/delivery/moments'
import { diagnose, type Diagnosis } from '@/lib/domain/errors/signature'
import { MAX_OPEN_FAILURES } from '@/lib/domain/learning/capture'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { attemptOf, isNextAttempt } from './attempts'
import { rateFixes } from './rate'

const MAX_HEADLINE_LENGTH = 240

export async function afterFailure(hook: Hook, { call, output }: Outcome): Promise<string[]> {
  const diagnosis = diagnose(output)
  const attempt = attemptOf(hook, call)
  const isSameError = (open: OpenFailure): boolean =>
    open.agentId === attempt.agentId && open.signature === diagnosis.signature
  const isSettled = (open: OpenFailure): boolean =>
    isSameError(open) || isNextAttempt(open, attempt, call)
  // If the same command fails with a new error, the old error is gone. Do not count its fix as
  // failed.
  const refuted = hook.session.failures.filter(
    (open) => isSettled(open) && (isSameError(open) || open.attempt !== attempt.attempt),
  )
  rateFixes(hook, refuted, 'failed')

  const { learnings, paragraphs } = deliverFixes(
    hook,
    diagnosis,
    await legacySignatures(hook, output),
    call,
  )
  const offered = learnings.map(({ id }) => id)
  hook.changeSession((session) => {
    session.errorsMet++
    const opened = {
      ...attempt,
      ...diagnosis,
      headline: excerpt(diagnosis.headline, MAX_HEADLINE_LENGTH),
      offered,
      steps: [],
      filesEdited: false,
      callsSince: 0,
    }
    session.failures = [...session.failures.filter((open) => !isSettled(open)), opened].slice(
      -MAX_OPEN_FAILURES,
    )
  })
  return paragraphs
}

/** `legacy` are the error's signatures in other tools. */
export function deliverFixes(
  hook: Hook,
  { signature, headline }: Diagnosis,
  legacy: string[],
  call?: Call,
): Delivered {
  if (!hook.settings.errorMemory) return deliver(hook, 'error', [], ERROR_BUDGET)
  const signatures = headline ? [signature, ...legacy] : []
  const applies = appliesIn(() => (call ? callLocation(hook, call) : workingFolder(hook)))
  const offers = readable(hook, fixesFor(hook.store.db, hook.scopes, signatures))
    .filter(({ muted, learning }) => !muted && applies(learning))
    .sort((a, b) => b.learning.tally.points - a.learning.tally.points)
    .flatMap(({ learning, madeIn }) => {
      const mode = modeAfterError(learning, learning.audience === 'author' || madeIn !== null)
      return mode && !whyWithheld(hook, learning) ? [{ learning, mode }] : []
    })
  return deliver(hook, 'error', offers.slice(0, ERROR_BUDGET.learnings), ERROR_BUDGET, call)
}

/** Imported fixes are filed under another tool's signature, which is slow to work out. */
async function legacySignatures({ store }: Hook, output: string): Promise<string[]> {
  if (!hasImportedFixes(store.db)) return []
  return (await import('@/lib/domain/errors/legacy-signature')).legacySignaturesOf(output)
}
