// Who hears of a decision, and what. The reviewer is never told of their own.
import { successorOf, type Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import type { Named } from '@/lib/domain/proposals/proposal'
import { clockOf, type Context } from '@/lib/server/db/context'
import type { Case } from '@/lib/server/proposals/kinds/kind'
import { sendNotice } from '@/lib/server/proposals/notices'
import type { Notice } from '@/lib/server/proposals/views'

export async function tellRejection(ctx: Context, reviewer: Named, now: Case, reason = '') {
  const { id, proposer } = now.proposal
  await tell(ctx, reviewer, now, proposer?.id, { id, reason })
}

export async function tellOverruled(
  ctx: Context,
  reviewer: Named,
  now: Case,
  { id, slug, project }: Pick<Learning, 'id' | 'slug' | 'project'>,
) {
  // The author may not be allowed to see a rule of another project.
  const mayName = project === null || project === now.learning.project
  const told = { reason: DECISION_REASONS.overruled.en, ...(mayName && { kept: { id, slug } }) }
  await tell(ctx, reviewer, now, now.learning.origin.authorId, told)
}

/** `after` is the proposal's subject as the decision left it. */
export async function tellApproval(ctx: Context, reviewer: Named, now: Case, after = now.learning) {
  const { kind, proposer } = now.proposal
  if (kind === 'publish') {
    const approval = successorOf(after) ? 'merged' : after.audience === 'team' ? 'published' : null
    if (approval) await tell(ctx, reviewer, now, proposer?.id, { approval })
    return
  }
  await tell(ctx, reviewer, now, proposer?.id, { approval: 'approved' })
  // The subject of a contradiction or a merge need not be a rule that the decision changed.
  const { authorId } = after.origin
  if (kind === 'conflict' || kind === 'merge' || authorId === proposer?.id) return
  await tell(ctx, reviewer, now, authorId, { approval: kind === 'retire' ? 'retired' : 'changed' })
}

async function tell(
  ctx: Context,
  reviewer: Named,
  { proposal, learning }: Case,
  personId: string | null | undefined,
  told: Partial<Pick<Notice, 'id' | 'reason' | 'kept' | 'approval'>>,
): Promise<void> {
  if (!personId || personId === reviewer.id) return
  await sendNotice(ctx, proposal.id, {
    id: clockOf(ctx).newId(),
    reason: '',
    ...told,
    personId,
    learningId: learning.id,
    slug: learning.slug,
    project: learning.project,
    proposalKind: proposal.kind,
    by: reviewer.name,
    at: ctx.now().toISOString(),
  })
}
