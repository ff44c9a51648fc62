import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { bestWorded, canBePromoted, promotionProblem } from '@/lib/domain/proposals/promotion'
import { isDecided, type Proposal } from '@/lib/domain/proposals/proposal'
import { insertRows } from '@/lib/server/db/bulk'
import { clockOf, type Context } from '@/lib/server/db/context'
import { storeChanges } from '@/lib/server/storage/apply'
import { restrictedProjects } from '@/lib/server/storage/project-names'
import { loadLearnings, loadStored } from '@/lib/server/storage/read'
import { isShared, type Stored } from '@/lib/server/storage/readers'
import { caseOf, newProposal } from './cases'
import { restate } from './reconcile'
import { insertProposals, openProposalsAbout, proposalsAbout } from './store'

/** `sameElsewhere` are the learnings of other projects that say what this one says now. */
export async function noteRecurrence(
  ctx: Context,
  id: string,
  sameElsewhere: string[],
): Promise<void> {
  if (sameElsewhere.length === 0) return leaveRule(ctx, id)
  // A promotion would show a restricted project's words to everyone.
  const restricted = await restrictedProjects(ctx)
  const recurring = (await loadLearnings(ctx, [id, ...sameElsewhere])).filter(
    ({ project }) => !restricted.includes(project ?? ''),
  )
  const ids = recurring.map((learning) => learning.id)
  if (ids[0] !== id || ids.length < 2) return leaveRule(ctx, id)
  for (const learning of recurring) {
    await storeChanges(ctx, learning, [happened('recurred', clockOf(ctx))])
  }
  const copies = promotable(await copiesOf(ctx, [await joinRule(ctx, ids)]))
  // A "no" stands until one more project learns the rule.
  const settled = (await proposalsAbout(ctx, [id])).filter(isPromotion).some(isDecided)
  if (!settled && !promotionProblem(copies)) await proposePromotion(ctx, copies)
}

/** The learnings that are these recurring rules, ended ones too. */
export async function copiesOf(
  ctx: Context,
  ruleIds: string[],
): Promise<(Stored & { ruleId: string })[]> {
  const links = await ctx.db.recurrence.findMany({ where: { ruleId: { in: ruleIds } } })
  const ruleOf = new Map(links.map(({ learningId, ruleId }) => [learningId, ruleId]))
  const stored = await loadStored(ctx, [...ruleOf.keys()].sort())
  return stored.map((each) => ({ ...each, ruleId: ruleOf.get(each.learning.id) ?? '' }))
}

/** Those of these learnings that are copies of a recurring rule. */
export async function recurringAmong(ctx: Context, ids: string[]): Promise<string[]> {
  const links = await ctx.db.$queryRaw<{ learningId: string }[]>`
    SELECT learningId FROM Recurrence
    WHERE learningId IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`
  return links.map(({ learningId }) => learningId)
}

export function promotable(copies: Stored[]): Learning[] {
  return copies
    .filter(isShared)
    .map(({ learning }) => learning)
    .filter(canBePromoted)
}

/** One open proposal for all the copies; an existing one keeps its subject. */
export async function proposePromotion(ctx: Context, copies: Learning[]): Promise<Proposal> {
  const ids = copies.map(({ id }) => id)
  const [open, ...surplus] = (await openProposalsAbout(ctx, ids)).filter(isPromotion)
  for (const proposal of surplus) await restate(ctx, proposal, proposal.learningIds.slice(0, 1))
  if (open) {
    await restate(ctx, open, [...new Set([...open.learningIds, ...ids])])
    return open
  }
  const subject = bestWorded(copies)
  const others = copies.filter((copy) => copy !== subject)
  const proposal = newProposal(ctx, 'promote', [subject, ...others])
  await insertProposals(ctx, [caseOf(proposal, subject, others)])
  return proposal
}

/** Puts the learnings under one rule, which takes in any rules that they were under. */
async function joinRule(ctx: Context, ids: string[]): Promise<string> {
  const known = await ctx.db.recurrence.findMany({ where: { learningId: { in: ids } } })
  const [ruleId = clockOf(ctx).newId(), ...joined] = new Set(known.map((link) => link.ruleId))
  await ctx.db.recurrence.updateMany({ where: { ruleId: { in: joined } }, data: { ruleId } })
  const links = ids.map((learningId) => ({ learningId, ruleId }))
  await insertRows(ctx, 'Recurrence', links, 'ON CONFLICT DO NOTHING')
  return ruleId
}

/** After an edit it may say something else than its copies. */
export async function leaveRule(ctx: Context, id: string): Promise<void> {
  const { count } = await ctx.db.recurrence.deleteMany({ where: { learningId: id } })
  if (count === 0) return
  for (const proposal of (await openProposalsAbout(ctx, [id])).filter(isPromotion)) {
    await restate(
      ctx,
      proposal,
      proposal.learningIds.filter((other) => other !== id),
    )
  }
}

function isPromotion({ kind }: Proposal): boolean {
  return kind === 'promote'
}
