import type { OperationOf } from '@/lib/protocol/operations'
import { loadCases } from '@/lib/server/proposals/cases'
import { reviewGonePaths } from '@/lib/server/proposals/from-evidence'
import { addReplay, replayOf } from '@/lib/server/proposals/replays'
import { loadProposal } from '@/lib/server/proposals/store'
import { loadStored } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import type { Handler } from './handler'

/** An answer about triggers that have since changed, or been decided on, is of no use. */
export const replayed: Handler<OperationOf<'replayed'>> = {
  async apply(ctx, device, { proposalId, key, calls, fired }) {
    const stored = await loadProposal(ctx, proposalId)
    const [now] = await loadCases(ctx, stored ? [stored.proposal] : [])
    const isWanted = now && replayOf(now)?.key === key
    const added =
      isWanted && (await addReplay(ctx, device, key, { calls, fired: Math.min(fired, calls) }))
    return { outcome: added ? 'applied' : 'ignored' }
  },
}

export const pathsGone: Handler<OperationOf<'pathsGone'>> = {
  async apply(ctx, device, { learningId, revisionId }) {
    const [learning] = visibleTo(device, await loadStored(ctx, [learningId]))
    if (learning?.audience !== 'team' || learning.revisionId !== revisionId)
      return { outcome: 'ignored' }
    await reviewGonePaths(ctx, learning)
    return { outcome: 'applied' }
  },
}
