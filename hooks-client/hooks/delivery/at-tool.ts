import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Answer, Call } from '@/hooks-client/hosts/event'
import { triggeredRows } from '@/hooks-client/store/indexes/trigger-index'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { addDelivery, isInContext, wasHeld } from '@/hooks-client/store/sessions/deliveries'
import { hasOverride, useOverride } from '@/hooks-client/store/sessions/overrides'
import { BLOCK_BUDGET, byPriority, type Offer } from '@/lib/domain/delivery/budget'
import { modeBeforeTool } from '@/lib/domain/delivery/moments'
import { happened } from '@/lib/domain/learning/happened'
import { partsOf } from '@/lib/domain/triggers/call'
import { noticeWords } from '@/lib/i18n/agent/notices'
import { deliver, loadRows } from './deliver'

/** All learnings that the call sets off, by priority and then confidence. */
export function offersFor(hook: Hook, call: Call): Offer[] {
  const { wrappers } = hook.settings
  const found = partsOf(call).map((part) =>
    triggeredRows(hook.store.db, hook.scopes, hook.located(part), { wrappers }),
  )
  const matched = [...new Set(found.flatMap((rows) => rows.matched))]
  const broken = found.flatMap((rows) => rows.broken)
  for (const { learning } of loadRows(hook, broken)) {
    hook.tellOnce(
      `runaway ${learning.revisionId}`,
      noticeWords[hook.language].runaway(learning.slug),
    )
  }
  return loadRows(hook, matched)
    .map(({ learning }) => learning)
    .sort(byPriority)
    .flatMap((learning) => {
      const mode = modeBeforeTool(learning, hook.minPoints)
      return mode ? [{ learning, mode }] : []
    })
}

/** A guard comes before a hold, and a hold before notes, which wait until the call runs. */
export function decideToolCall(hook: Hook, call: Call, offers: Offer[]): Answer {
  if (offers.length === 0) return {}
  const { store, place, settings } = hook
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
  const notes = offers
    .filter(
      ({ learning, mode }) => mode !== 'guard' && !isInContext(store, place, learning, 'tool'),
    )
    .map(({ learning }) => ({ learning, mode: 'note' as const }))
  const budget = {
    learnings: settings.maxLessonsPerInjection,
    bytes: settings.injectionBudgetBytes,
  }
  return { context: deliver(hook, 'tool', notes, budget, call).paragraphs }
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
