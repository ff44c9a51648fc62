import { fingerprintOf } from '@/lib/domain/content/identity'
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import type { OperationOf } from '@/lib/protocol/operations'
import { maySeeProject, restrictedRefusal } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { submitLearning } from '@/lib/server/learnings/submit'
import { touch } from '@/lib/server/storage/feed'
import type { Handler } from './handler'

export const share: Handler<OperationOf<'share'>> = {
  async apply(ctx, device, { learning, revisions, steps }) {
    if (device.protocol > 1 && !maySeeProject(device, learning.project))
      return { outcome: 'refused', cause: restrictedRefusal().sentence, restricted: true }
    // A service has nobody to ask, so a reviewer's verdict is the only one.
    const isProposed = device.access === 'propose' && learning.verdict === 'pending'
    const sent: Learning = isProposed ? { ...learning, verdict: 'approved' } : learning
    const { outcome, learningId } = await submitLearning(ctx, device, sent, {
      revisions,
      steps,
    })
    // By this entry, `inLaptopsNames` gives it back under the alias that it was sent with.
    if (outcome === 'added' && device.protocol === 1)
      await touch(ctx, { kind: 'learning', key: learningId, project: learning.project })
    if (outcome === 'added') return { outcome: 'applied' }
    return {
      outcome: 'known',
      learningId: outcome === 'purged' ? await purgedAs(ctx, learning) : learningId,
    }
  },
  rowsAbout: ({ learning }, result) => [
    { kind: 'learning', key: result.outcome === 'known' ? result.learningId : learning.id },
  ],
}

/** The id on the tombstone that it ran into, whose row then takes the copy off the laptop. */
async function purgedAs(ctx: Context, learning: Learning): Promise<string> {
  const keys = [learning.id, fingerprintOf(learning.content), ...fingerprintsOf(learning)]
  const tombstone = await ctx.db.tombstone.findFirst({ where: { key: { in: keys } } })
  return tombstone?.learningId ?? learning.id
}
