// Turns what the counts and the calendar show about published learnings into proposals.
import {
  findingFromFailures,
  findingFromGonePaths,
  findingFromIdleness,
  findingFromOutcomes,
  isDisproved,
  keptAt,
  type Declined,
  type Finding,
} from '@/lib/domain/effect/findings'
import { idleFrom } from '@/lib/domain/effect/idleness'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import { addDays } from '@/lib/domain/time'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { lookAgainOn } from '@/lib/server/storage/rankings'
import { loadLearnings } from '@/lib/server/storage/read'
import { propose } from './propose'
import { refresh } from './reconcile'
import { proposalsAbout } from './store'

/** Each batch is a transaction of its own, so that requests get their turn in between. */
const BATCH = 50
/** While its retirement waits in the inbox, so that a no starts a new idle period. */
const LOOK_AGAIN_DAYS = 30

/** After counts have changed; inside a transaction. Being followed or blocking proposes nothing. */
export async function reviewOutcomes(
  ctx: Context,
  before: Learning,
  after: Learning,
): Promise<void> {
  if (after.audience !== 'team') return
  const failing = findingFromFailures(before, after)
  if (failing) await raise(ctx, after, await proposalsAbout(ctx, [after.id]), failing)
  const [was, is] = [before.tally.effect, after.tally.effect]
  const wentWrong = is.repeated > was.repeated || is.overridden > was.overridden
  const wentRight = is.followed > was.followed
  if (!wentWrong && !wentRight && is.shown === was.shown) return
  const proposals = await proposalsAbout(ctx, [after.id])
  for (const { id, state, evidence } of proposals) {
    if (state === 'open' && evidence && isDisproved(evidence, after)) await refresh(ctx, id)
  }
  // Laptops report in any order, and an open proposal must not depend on which came last.
  const isOpen = proposals.some(({ state, evidence }) => state === 'open' && evidence)
  if (wentWrong || (wentRight && isOpen))
    await raise(ctx, after, proposals, findingFromOutcomes(after, declinedAmong(proposals)))
}

/** A laptop found that the learning's files were deleted; inside a transaction. */
export async function reviewGonePaths(ctx: Context, learning: Learning): Promise<void> {
  const proposals = await proposalsAbout(ctx, [learning.id])
  await raise(ctx, learning, proposals, findingFromGonePaths(learning, declinedAmong(proposals)))
}

export async function reviewIdleLearnings(ctx: Context): Promise<void> {
  const now = ctx.now().toISOString()
  const later = addDays(now, LOOK_AGAIN_DAYS).slice(0, 10)
  for (let more = true; more;) {
    more = await inTransaction(ctx, async (ctx) => {
      const due = await ctx.db.standing.findMany({ where: { idleFrom: { lte: now } }, take: BATCH })
      for (const { learningId } of due) {
        const [learning] = await loadLearnings(ctx, [learningId])
        const proposals = await proposalsAbout(ctx, [learningId])
        const declined = declinedAmong(proposals)
        if (learning)
          await raise(ctx, learning, proposals, findingFromIdleness(learning, declined, now))
        const from = learning && idleFrom(learning, keptAt(declined))
        await lookAgainOn(ctx, learningId, from && from > now ? from : later)
      }
      return due.length === BATCH
    })
  }
}

/** An open proposal of ours gets the newer evidence; one that a person made is left as it is. */
async function raise(
  ctx: Context,
  learning: Learning,
  proposals: Proposal[],
  finding: Finding | null,
) {
  if (!finding) return
  const { kind, ...request } = finding
  const replaces = proposals.find(
    (open) => open.state === 'open' && open.kind === kind && open.evidence,
  )
  await propose(ctx, kind, learning, { ...request, replaces })
}

function declinedAmong(proposals: Proposal[]): Declined[] {
  return proposals.flatMap(({ state, evidence, closed }) =>
    state === 'rejected' && evidence && closed ? [{ evidence, at: closed.at }] : [],
  )
}
