import type { Hook } from '@/hooks-client/hooks/context/hook'
import { storedById } from '@/hooks-client/store/learnings/rows'
import { endWatch, watchesOn } from '@/hooks-client/store/sessions/watches'
import { correctsAgain } from '@/lib/domain/effect/same-correction'
import { ownWords } from '@/lib/domain/signals/own-words'

const MAX_CORRECTION_LENGTH = 1000

/** Counts a repeat for each learning that the agent had, and that the user now has to say again. */
export function judgeCorrection(hook: Hook, prompt: string): void {
  const { store, place } = hook
  const said = ownWords(prompt).slice(0, MAX_CORRECTION_LENGTH)
  for (const watch of watchesOn(store, place)) {
    const learning = storedById(store.db, watch.learningId)?.learning
    if (learning && !learning.end && correctsAgain(learning.content, said)) {
      hook.write(() => endWatch(store, watch, 'repeated'))
    }
  }
}
