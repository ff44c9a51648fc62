import type { Row } from '@/lib/protocol/rows'
import type { SyncingDevice } from '@/lib/server/access/actor'
import { hiddenFrom, maySeeProject } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { loadNotices } from '@/lib/server/proposals/notices'
import { limitRows, skillRows } from '@/lib/server/skills/rows'
import type { FeedKind, RowKey } from '@/lib/server/storage/feed'
import { loadLearnings, loadStored } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import { learningRows } from './learning'
import { replayRows } from './replay'
import { rowForVersion1 } from './version-1'

/** The rows by their keys, as they are now. What this device may not have is left out. */
type Load = (ctx: Context, device: SyncingDevice, keys: string[]) => Promise<Map<string, Row>>

const LOADERS: Record<FeedKind, Load | null> = {
  learning: learningRows,
  counts: countRows,
  notice: noticeRows,
  replay: replayRows,
  skill: skillRows,
  limits: limitRows,
  access: hiddenRows,
  push: null,
}

/** For each key, its row or none. */
export async function rowsFor(
  ctx: Context,
  device: SyncingDevice,
  wanted: RowKey[],
): Promise<Row[][]> {
  const loaded = new Map<FeedKind, Map<string, Row> | undefined>()
  for (const kind of new Set(wanted.map(({ kind }) => kind))) {
    const keys = wanted.filter((each) => each.kind === kind).map(({ key }) => key)
    loaded.set(kind, await LOADERS[kind]?.(ctx, device, [...new Set(keys)]))
  }
  return wanted.map(({ kind, key }) => {
    const found = loaded.get(kind)?.get(key)
    const row = found && device.protocol === 1 ? rowForVersion1(found, device) : found
    return row && maySeeProject(device, 'project' in row ? row.project : null) ? [row] : []
  })
}

export async function countRows(
  ctx: Context,
  device: SyncingDevice,
  ids: string[],
): Promise<Map<string, Row>> {
  const visible = visibleTo(device, await loadStored(ctx, ids))
  return new Map(visible.map(({ id, tally }) => [id, { kind: 'counts', id, tally }]))
}

/** Takes a restricted project's learnings off the laptops of everyone else, linked or not. */
async function hiddenRows(
  ctx: Context,
  device: SyncingDevice,
  ids: string[],
): Promise<Map<string, Row>> {
  const learnings = hiddenFrom(device).length > 0 ? await loadLearnings(ctx, ids) : []
  const hidden = learnings.filter(({ project }) => !maySeeProject(device, project))
  return new Map(hidden.map(({ id }) => [id, { kind: 'withheld', id }]))
}

export async function noticeRows(
  ctx: Context,
  device: SyncingDevice,
  ids: string[],
): Promise<Map<string, Row>> {
  const rows = new Map<string, Row>()
  for (const notice of await loadNotices(ctx, ids)) {
    const { id, learningId, slug, proposalKind, approval, reason, by, at } = notice
    if (notice.personId !== device.person.id || !maySeeProject(device, notice.project)) continue
    const about = { id, slug, by, at }
    if (approval) rows.set(id, { kind: 'approval', ...about, learningId, approval })
    // A skill's own row tells of its dismissal.
    else if (learningId)
      rows.set(id, { kind: 'rejection', ...about, learningId, proposalKind, reason })
  }
  return rows
}
