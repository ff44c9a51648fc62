import type { DisplayType } from '@/lib/domain/content/display-type'
import { demote, promotionProblem } from '@/lib/domain/proposals/promotion'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { requireReviewerIn } from '@/lib/server/access/projects'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { approveProposal } from '@/lib/server/inbox/decide'
import { followUp } from '@/lib/server/learnings/change'
import { loadCases, seenHash } from '@/lib/server/proposals/cases'
import { copiesOf, promotable, proposePromotion } from '@/lib/server/proposals/recurrence'
import { loadProposal } from '@/lib/server/proposals/store'
import { storeChanges } from '@/lib/server/storage/apply'
import { findLearning, supersededBy } from '@/lib/server/storage/read'
import { hashOfRule } from './grid'

/**
 * Makes a rule of the grid global, in the words of the copy `keep` or else the first shown. If this
 * reviewer wrote a part of it, their choice waits in the inbox for another.
 */
export async function promoteRule(
  ctx: Context,
  actor: Actor,
  input: { id: string; seen: string; keep?: string; type?: DisplayType },
): Promise<{ outcome: 'applied' | 'proposed'; proposalId: string }> {
  requireRole(actor, 'reviewer')
  return inTransaction(ctx, async (ctx) => {
    const copies = promotable(await copiesOf(ctx, [String(input.id)]))
    const problem = promotionProblem(copies)
    if (problem) throw new Refusal('invalid', problem)
    const { id } = await proposePromotion(ctx, copies)
    const stored = await loadProposal(ctx, id)
    const [now] = await loadCases(ctx, stored ? [stored.proposal] : [])
    if (!now || hashOfRule([now.learning, ...now.others], now.proposal) !== input.seen) {
      throw new Refusal('stale', {
        de: 'Die Regel hat sich in einem Projekt geändert, während du sie gelesen hast. Lies sie noch einmal.',
        en: 'The rule changed in a project while you were reading it. Read it again.',
      })
    }
    const keep = input.keep || now.learning.id
    const approval = { id, seen: seenHash(now), keep, type: input.type }
    const state = await approveProposal(ctx, actor, approval)
    return { outcome: state === 'approved' ? 'applied' : 'proposed', proposalId: id }
  })
}

/** The way back, however much has happened since: the projects get their own copies again. */
export async function demoteRule(
  ctx: Context,
  actor: Actor,
  input: { ref: string },
): Promise<void> {
  requireRole(actor, 'reviewer')
  await inTransaction(ctx, async (ctx) => {
    const global = await findLearning(ctx, actor, input.ref)
    const copies = (await supersededBy(ctx, global.id)).map(({ learning }) => learning)
    requireReviewerIn(
      actor,
      copies.map(({ project }) => project),
    )
    const updates = demote(global, copies, clockOf(ctx))
    // Store all changes before updating the inbox, or each copy would count as a duplicate of the
    // global rule.
    const restored = []
    for (const { learning, changes } of updates)
      restored.push(await storeChanges(ctx, learning, changes))
    await followUp(ctx, restored)
    await recordAudit(ctx, actor, { action: 'learning.demoted', subjectId: global.id })
  })
}
