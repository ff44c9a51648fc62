import type { Hook } from '@/hooks-client/hooks/context/hook'
import { callLocation } from '@/hooks-client/hooks/delivery/call-location'
import { appliesIn } from '@/hooks-client/hooks/delivery/location'
import type { Call } from '@/hooks-client/hosts/event'
import { thoseNaming, thoseWithContentPatterns } from '@/hooks-client/store/learnings/for-hooks'
import { wasHeld } from '@/hooks-client/store/sessions/deliveries'
import { endWatch, type Watch } from '@/hooks-client/store/sessions/watches'
import type { Offer } from '@/lib/domain/delivery/budget'
import { outcomeOfCall, programsRun } from '@/lib/domain/effect/outcome'
import type { Learning } from '@/lib/domain/learning/learning'

/** Ends the deliveries whose outcome this call shows. `offers` are the learnings that it sets off. */
export function judgeCall(hook: Hook, call: Call, offers: Offer[], watches: Watch[]): void {
  const { store, place } = hook
  const learnings = [
    ...offers.map(({ learning }) => learning),
    ...mightBeFollowed(hook, call, watches).filter(appliesIn(() => callLocation(hook, call))),
  ]
  const made = hook.located(call)
  for (const watch of watches) {
    const learning = learnings.find(({ id }) => id === watch.learningId)
    if (!learning || learning.end) continue
    const mode = offers.find((offer) => offer.learning.id === learning.id)?.mode
    // A call that the learning blocks does not count as a repeated mistake.
    if (mode === 'guard' || (mode === 'hold' && !wasHeld(store, place.sessionId, learning)))
      continue
    const delivery = {
      occasion: watch.occasion,
      held: watch.mode === 'hold',
      read: watch.read === 1,
    }
    const outcome = outcomeOfCall(learning.content, delivery, made, mode !== undefined)
    if (outcome) hook.write(() => endWatch(store, watch, outcome))
  }
}

/** This runs before every call, so a command loads only the learnings that name one of its programs. */
function mightBeFollowed(
  { store }: Hook,
  { command, content }: Call,
  watches: Watch[],
): Learning[] {
  const ids = watches.map(({ learningId }) => learningId)
  if (command !== undefined) return thoseNaming(store.db, ids, programsRun(command))
  return content === undefined ? [] : thoseWithContentPatterns(store.db, ids)
}
