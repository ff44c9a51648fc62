import type { Row } from '@/lib/protocol/rows'
import type { SyncingDevice } from '@/lib/server/access/actor'
import { parsed } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { loadCases } from '@/lib/server/proposals/cases'
import { answeredBy, replayOf } from '@/lib/server/proposals/replays'

/** The triggers alone: the text of a learning that is not published stays with the reviewers. */
export async function replayRows(
  ctx: Context,
  device: SyncingDevice,
  proposalIds: string[],
): Promise<Map<string, Row>> {
  const open = await ctx.db.proposal.findMany({
    where: { id: { in: proposalIds }, record: null },
    select: { data: true },
  })
  const wanted = (await loadCases(ctx, parsed(open))).flatMap((now) => replayOf(now) ?? [])
  const answered = await answeredBy(
    ctx,
    device,
    wanted.map(({ key }) => key),
  )
  return new Map(
    wanted
      .filter(({ key }) => !answered.includes(key))
      .map((replay) => [replay.proposalId, { kind: 'replay', ...replay }]),
  )
}
