import { willHearOfBatchEnd } from '@/hooks-client/hooks/context/batches'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { storedAt } from '@/hooks-client/store/learnings/for-hooks'
import type { Checked, Stored } from '@/hooks-client/store/learnings/rows'
import { storable } from '@/hooks-client/store/sessions/calls'
import { addDelivery } from '@/hooks-client/store/sessions/deliveries'
import { watch } from '@/hooks-client/store/sessions/watches'
import { fitBudget, paragraphsOf, type Budget, type Offer } from '@/lib/domain/delivery/budget'
import type { Moment } from '@/lib/domain/delivery/moments'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { noticeWords } from '@/lib/i18n/agent/notices'

export interface Delivered {
  learnings: Learning[]
  paragraphs: string[]
  /** False if the store could not be written. */
  recorded: boolean
}

/** Words the offers within the budget, and counts each one that fits as applied. */
export function deliver(
  hook: Hook,
  moment: Moment,
  offers: Offer[],
  budget: Budget,
  call?: Call,
): Delivered {
  if (offers.length === 0) return { learnings: [], paragraphs: [], recorded: true }
  const { store } = hook
  const occasion = {
    language: hook.language,
    acknowledge: hook.settings.acknowledgement,
    command: call && (call.command ?? call.path ?? call.tool),
  }
  const notes = fitBudget(offers, budget, occasion)
  const recorded = hook.write(() => {
    const cause = call && moment === 'tool' ? storable(hook.located(call)) : ''
    const read = !call || !willHearOfBatchEnd(hook)
    for (const { learning, mode, tokens } of notes) {
      const delivery = { ...hook.place, learning, moment, mode, call }
      addDelivery(store, delivery)
      watch(store, delivery, { occasion: cause, read })
      changeLearning(store, learning.id, [
        happened('shown', store.clock, { tokens }),
        ...(mode === 'guard' ? [happened('blocked', store.clock)] : []),
      ])
    }
  })
  const learnings = notes.map(({ learning }) => learning)
  return { learnings, paragraphs: paragraphsOf(notes, occasion), recorded }
}

/** The user hears once of each learning that is damaged. */
export function readable(hook: Hook, { stored, damaged }: Checked): Stored[] {
  for (const slug of damaged)
    hook.tellOnce(`damaged ${slug}`, noticeWords[hook.language].damaged(slug))
  return stored
}

export function loadRows(hook: Hook, rows: number[]): Stored[] {
  return readable(hook, storedAt(hook.store.db, rows))
}
