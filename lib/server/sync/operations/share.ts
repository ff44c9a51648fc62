import { fingerprintOf } from '@/lib/domain/content/identity'
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import type { OperationOf, Result } from '@/lib/protocol/operations'
import { maySeeProject, restrictedRefusal } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { submitLearnings } from '@/lib/server/learnings/submit'
import { touch } from '@/lib/server/storage/feed'
import type { BulkHandler } from './handler'

export const share: BulkHandler<OperationOf<'share'>> = {
  async applyAll(ctx, device, operations) {
    const allowed = operations.filter(
      ({ learning }) => device.protocol === 1 || maySeeProject(device, learning.project),
    )
    const submitted = await submitLearnings(
      ctx,
      device,
      allowed.map(({ learning, revisions, steps }) => {
        // A service has nobody to ask, so a reviewer's verdict is the only one.
        const isProposed = device.access === 'propose' && learning.verdict === 'pending'
        return {
          learning: isProposed ? { ...learning, verdict: 'approved' } : learning,
          revisions,
          steps,
        }
      }),
    )
    const results: Result[] = []
    const added: Learning[] = []
    for (const operation of operations) {
      const { learning } = operation
      const { outcome, learningId } = submitted[allowed.indexOf(operation)] ?? {}
      if (outcome === 'added') added.push(learning)
      if (!learningId)
        results.push({ outcome: 'refused', cause: restrictedRefusal().sentence, restricted: true })
      else if (outcome === 'added') results.push({ outcome: 'applied' })
      else if (outcome === 'purged')
        results.push({ outcome: 'known', learningId: await purgedAs(ctx, learning) })
      else results.push({ outcome: 'known', learningId })
    }
    // By these entries, `inLaptopsNames` gives each back under the alias that it was sent with.
    if (device.protocol === 1)
      await touch(
        ctx,
        added.map(({ id, project }) => ({ kind: 'learning', key: id, project })),
      )
    return results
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
