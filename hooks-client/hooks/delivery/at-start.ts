import type { Hook } from '@/hooks-client/hooks/context/hook'
import { sessionStartTexts } from '@/hooks-client/store/learnings/for-hooks'
import { byPriority, START_BUDGET } from '@/lib/domain/delivery/budget'
import { deliver, readable } from './deliver'

/** Protocols, directives and all else that an agent gets before it begins. */
export function deliverAtStart(hook: Hook): string[] {
  const offers = hook.scopes
    .flatMap((scope) => readable(hook, sessionStartTexts(hook.store.db, scope, hook.minPoints)))
    .map(({ learning }) => learning)
    .sort(byPriority)
    .map((learning) => ({ learning, mode: 'note' as const }))
  return deliver(hook, 'start', offers, START_BUDGET).paragraphs
}
