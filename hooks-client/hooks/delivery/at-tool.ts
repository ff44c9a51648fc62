import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Answer, Call } from '@/hooks-client/hosts/event'
import { triggeredAt } from '@/hooks-client/store/indexes/trigger-lookup'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { addDelivery, isInContext, wasHeld } from '@/hooks-client/store/sessions/deliveries'
import { hasOverride, useOverride } from '@/hooks-client/store/sessions/overrides'
import { BLOCK_BUDGET, byPriority, type Offer } from '@/lib/domain/delivery/budget'
import { modeBeforeTool } from '@/lib/domain/delivery/moments'
import { happened } from '@/lib/domain/learning/happened'
import { blocks, type Learning } from '@/lib/domain/learning/learning'
import { noticeWords } from '@/lib/i18n/agent/notices'
import { firesInScope } from './call-location'
import { deliver, loadRows } from './deliver'
import { locateTargets, type Located } from './targets'

export interface Findings {
  /** All learnings that the call sets off, by priority and then confidence. */
  offers: Offer[]
  /** The guards that it may set off, but that could not be checked in time. */
  unchecked: Learning[]
}

export function findingsFor(hook: Hook, call: Call): Findings {
  const words = noticeWords[hook.language]
  const found = triggeredAt(hook.store.db, locateTargets(hook, call))
  const load = (hits: { row: number; place: Located }[]): Learning[] =>
    loadRows(hook, [...new Set(hits.map(({ row }) => row))])
      .filter(({ row, learning }) =>
        hits.some((hit) => hit.row === row && firesInScope(learning.content, hit.place)),
      )
      .map(({ learning }) => learning)
  for (const { revisionId, slug } of load(found.broken)) {
    hook.tellOnce(`runaway ${revisionId}`, words.runaway(slug))
  }
  const offers = load(found.matched)
    .sort(byPriority)
    .flatMap((learning) => {
      const mode = modeBeforeTool(learning, hook.minPoints)
      if (!mode && blocks(learning)) {
        hook.tellOnce(`weak ${learning.id} ${hook.place.sessionId}`, words.tooWeak(learning.slug))
      }
      return mode ? [{ learning, mode }] : []
    })
  const unchecked = load(found.unchecked).filter(
    (learning) =>
      modeBeforeTool(learning, hook.minPoints) === 'guard' &&
      !offers.some((offer) => offer.learning.id === learning.id),
  )
  return { offers, unchecked }
}

/** A call that nothing stops is put to the user if a guard could not be checked, or else denied. */
export function decideToolCall(hook: Hook, call: Call, { offers, unchecked }: Findings): Answer {
  const answer = answerOffers(hook, call, offers)
  if (answer.deny || unchecked.length === 0) return answer
  const words = noticeWords[hook.language]
  const slugsOf = (learnings: Learning[]) => learnings.map(({ slug }) => slug).join(', ')
  if (hook.wire.can.ask) return { ...answer, ask: words.unchecked(slugsOf(unchecked)) }
  // Where the host cannot ask, the user answers with an override.
  const standing = unchecked.filter((learning) => !hasOverride(hook.store, learning))
  const overridden = unchecked.map((learning): Offer => ({ learning, mode: 'guard' }))
  if (standing.length === 0 && letThrough(hook, call, overridden)) return answer
  return { deny: [words.uncheckedDenied(slugsOf(standing.length ? standing : unchecked))] }
}

/** A guard comes before a hold, and a hold before notes, which wait until the call runs. */
function answerOffers(hook: Hook, call: Call, offers: Offer[]): Answer {
  if (offers.length === 0) return {}
  const { store, place } = hook
  const blocking = offers.filter(
    ({ learning, mode }) =>
      mode === 'guard' || (mode === 'hold' && !wasHeld(store, place.sessionId, learning)),
  )
  const overridden = blocking.filter(({ learning }) => hasOverride(store, learning))
  const standing = blocking.filter((offer) => !overridden.includes(offer))

  const guards = standing.filter(({ mode }) => mode === 'guard')
  if (guards.length) return { deny: deliver(hook, 'tool', guards, BLOCK_BUDGET, call).paragraphs }

  // If the hold could not be recorded, it would stop the repeated call too. Deliver it as a note
  // instead.
  const held = deliver(hook, 'tool', standing, BLOCK_BUDGET, call)
  if (standing.length && held.recorded) return { deny: held.paragraphs }

  if (overridden.length && !letThrough(hook, call, overridden)) {
    return { deny: deliver(hook, 'tool', overridden, BLOCK_BUDGET, call).paragraphs }
  }
  return hook.wire.can.hintBeforeTool ? { context: deliverHints(hook, call, offers) } : {}
}

/** The notes for a call that runs. */
export function deliverHints(hook: Hook, call: Call, offers: Offer[]): string[] {
  const { store, place, settings } = hook
  const notes = offers
    .filter(
      ({ learning, mode }) => mode !== 'guard' && !isInContext(store, place, learning, 'tool'),
    )
    .map(({ learning }) => ({ learning, mode: 'note' as const }))
  const budget = {
    learnings: settings.maxLessonsPerInjection,
    bytes: settings.injectionBudgetBytes,
  }
  return deliver(hook, 'tool', notes, budget, call).paragraphs
}

/** Uses the overrides up. Of two calls at once only one gets them. */
function letThrough(hook: Hook, call: Call, overridden: Offer[]): boolean {
  const { store } = hook
  let taken = false
  const recorded = hook.write(() => {
    taken = overridden.some(({ learning }) => !hasOverride(store, learning))
    if (taken) return
    for (const { learning } of overridden) {
      useOverride(store, learning)
      addDelivery(store, { ...hook.place, learning, moment: 'tool', mode: 'overridden', call })
      changeLearning(store, learning.id, [happened('overridden', store.clock)])
      hook.notices.push(noticeWords[hook.language].overridden(learning.slug))
    }
  })
  return recorded && !taken
}
