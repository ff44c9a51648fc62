import type { Row } from '@/lib/protocol/rows'
import { MAX_REVISIONS } from '@/lib/protocol/sync-terms'
import type { SyncingDevice } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { historiesOf } from '@/lib/server/storage/history'
import { loadStored } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'

export async function learningRows(
  ctx: Context,
  device: SyncingDevice,
  ids: string[],
): Promise<Map<string, Row>> {
  const stored = await loadStored(ctx, ids)
  const rows = new Map<string, Row>(
    stored.map(({ learning: { id } }) => [id, { kind: 'withheld', id }]),
  )
  // Nobody has approved what a service proposes, so its later runs must not act on that.
  const visible = visibleTo(device, stored).filter(
    ({ audience }) => audience === 'team' || !device.isService,
  )
  const histories = await historiesOf(
    ctx,
    visible.map(({ id }) => id),
  )
  for (const learning of visible) {
    const { revisions = [], steps = [] } = histories.get(learning.id) ?? {}
    rows.set(learning.id, {
      kind: 'learning',
      learning,
      revisions: revisions.slice(-MAX_REVISIONS),
      steps,
    })
  }
  const missing = ids.filter((id) => !rows.has(id))
  if (missing.length === 0) return rows
  const tombstones = await ctx.db.tombstone.findMany({ where: { learningId: { in: missing } } })
  for (const id of missing) {
    const keys = tombstones.filter(({ learningId }) => learningId === id).map(({ key }) => key)
    if (keys.length > 0)
      rows.set(id, { kind: 'purged', id, fingerprints: keys.filter((key) => key !== id) })
  }
  return rows
}
