import type { Hook } from '@/hooks-client/hooks/context/hook'
import { scopedStartTexts, sessionStartTexts } from '@/hooks-client/store/learnings/for-hooks'
import { isInContext } from '@/hooks-client/store/sessions/deliveries'
import { byPriority, START_BUDGET } from '@/lib/domain/delivery/budget'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Location } from '@/lib/domain/triggers/applies-to'
import { deliver, readable } from './deliver'
import { appliesIn, workingFolder } from './location'

/** Protocols, directives and all else that an agent gets before it begins. */
export function deliverAtStart(hook: Hook): string[] {
  const learnings = hook.scopes
    .flatMap((scope) => readable(hook, sessionStartTexts(hook.store.db, scope, hook.minPoints)))
    .map(({ learning }) => learning)
    .filter(appliesIn(() => workingFolder(hook)))
  return deliverAsStartText(hook, learnings)
}

/** Session-start text for a part of the project comes with the first call that goes there. */
export function deliverOnEntering(hook: Hook, find: () => Location): string[] {
  const { store, place, scopes, minPoints } = hook
  const learnings = readable(hook, scopedStartTexts(store.db, scopes, minPoints))
    .map(({ learning }) => learning)
    .filter(appliesIn(find))
    .filter((learning) => !isInContext(store, place, learning, 'start'))
  return deliverAsStartText(hook, learnings)
}

function deliverAsStartText(hook: Hook, learnings: Learning[]): string[] {
  const offers = learnings.sort(byPriority).map((learning) => ({ learning, mode: 'note' as const }))
  return deliver(hook, 'start', offers, START_BUDGET).paragraphs
}
