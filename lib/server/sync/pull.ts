import { projectOfScope } from '@/lib/domain/project'
import type { Row } from '@/lib/protocol/rows'
import type { Position } from '@/lib/protocol/sync'
import { PULL_PAGE } from '@/lib/protocol/sync-terms'
import type { SyncingDevice } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { feedScope, type RowKey } from '@/lib/server/storage/feed'
import { underCurrentNames } from './projects'
import { rowsFor } from './rows/load'

/** The next page of what changed in these scopes. Inside a transaction, in which `head` is the newest entry. */
export async function pull(
  ctx: Context,
  device: SyncingDevice,
  positions: Position[],
  head: number,
): Promise<{ rows: Row[]; upTo: number }> {
  const entries = await entriesAfter(
    ctx,
    await underCurrentNames(
      ctx,
      positions.filter(({ after }) => after < head),
    ),
  )
  const rows: Row[] = []
  let bytes = 0
  const loaded = await rowsFor(ctx, device, entries)
  for (const [index, { seq }] of entries.entries()) {
    const found = loaded[index] ?? []
    rows.push(...found)
    bytes += Buffer.byteLength(JSON.stringify(found))
    if (bytes >= PULL_PAGE.bytes || index + 1 === PULL_PAGE.count) return { rows, upTo: seq }
  }
  return { rows, upTo: head }
}

/** Walks the feed by its own order, so that a page costs the same however many follow. */
async function entriesAfter(
  ctx: Context,
  behind: Position[],
): Promise<(RowKey & { seq: number })[]> {
  if (behind.length === 0) return []
  const wanted = behind.map(({ scope, after }) => [feedScope(projectOfScope(scope)), after])
  const from = Math.min(...behind.map(({ after }) => after))
  const entries = await ctx.db.$queryRaw<(RowKey & { seq: number | bigint })[]>`
    WITH wanted AS MATERIALIZED (
      SELECT value ->> 0 AS scope, min(value ->> 1) AS after FROM json_each(${JSON.stringify(wanted)}) GROUP BY 1)
    SELECT seq, kind, key FROM FeedEntry NOT INDEXED CROSS JOIN wanted USING (scope)
    WHERE seq > ${BigInt(from)} AND seq > after ORDER BY seq LIMIT ${BigInt(PULL_PAGE.count)}`
  return entries.map((entry) => ({ ...entry, seq: Number(entry.seq) }))
}
