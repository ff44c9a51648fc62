import type { Hook } from '@/hooks-client/hooks/context/hook'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { OpenFailure } from '@/hooks-client/store/sessions/session'
import { endAsFollowed } from '@/hooks-client/store/sessions/watches'
import { happened } from '@/lib/domain/learning/happened'

/** Records how the next attempt went for the fixes that were offered. */
export function rateFixes(hook: Hook, failures: OpenFailure[], kind: 'helped' | 'failed'): void {
  const { store } = hook
  for (const id of new Set(failures.flatMap(({ offered }) => offered))) {
    hook.write(() => {
      if (storedById(store.db, id)) changeLearning(store, id, [happened(kind, store.clock)])
      if (kind === 'helped') endAsFollowed(store, hook.place, id)
    })
  }
}
