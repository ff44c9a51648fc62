import { sameContent } from '@/lib/domain/content/identity'
import { cleanContent } from '@/lib/domain/learning/clean'
import { applyPatch, parsePatch } from '@/lib/domain/learning/input'
import { newFingerprints } from '@/lib/domain/learning/purged'
import { problemsOf, refuseProblems } from '@/lib/domain/learning/validation'
import { merge } from '@/lib/domain/proposals/merge'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor, BrowserActor } from '@/lib/server/access/actor'
import { requireBrowser, requireRole } from '@/lib/server/access/guards'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { readNote } from '@/lib/server/learnings/notes'
import { KEEP_BOTH, type Case, type Wording } from '@/lib/server/proposals/kinds/kind'
import { KINDS } from '@/lib/server/proposals/kinds/registry'
import { caseAsSeen } from '@/lib/server/proposals/open-case'
import { approvalProblem, writersOfApproved } from '@/lib/server/proposals/permission'
import { saveProposal } from '@/lib/server/proposals/store'
import type { Approval, Seen } from '@/lib/server/proposals/views'
import { amended, putsTextInForce, wordingOf } from '@/lib/server/proposals/wording'
import { findLearning, loadStored, refusePurged, unknownLearning } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { applyDecision } from './apply-decision'
import { asChosen, NEEDS_A_CHOICE, publishedAlong } from './choice'

/** An edit, or a choice among a promotion's copies, that needs a second person is kept `waiting` for one. */
export async function approveProposal(
  ctx: Context,
  actor: Actor,
  { keep, type, patch, ...seen }: Approval,
): Promise<'approved' | 'waiting'> {
  const reviewer = requireReviewer(actor)
  return inTransaction(ctx, async (ctx) => {
    const shown = await caseAsSeen(ctx, actor, seen)
    const keepsAll = keep === KEEP_BOTH && shown.others.length > 0
    if (keepsAll && ['merge', 'promote'].includes(shown.proposal.kind)) {
      await rejectProposal(ctx, actor, seen)
      return 'approved'
    }
    const now = asChosen(shown, { keep, type }, reviewer.person)
    const hasChosen = shown.proposal.kind === 'promote' && Boolean(keep || type)
    const wording = edited(now, patch)
    const { content } = wording
    await refusePurged(ctx, newFingerprints(now.learning, content))
    const problem = await approvalProblem(ctx, reviewer.person, now, wording)
    const isEdited = !sameContent(content, wordingOf(now).content)
    if (problem && !isEdited && !hasChosen) throw new Refusal('forbidden', problem)
    const writerIds = await writersOfApproved(ctx, reviewer.person, now, wording)
    if (problem) {
      const waiting = hasChosen ? now : shown
      await saveProposal(ctx, isEdited ? amended(waiting, { content, writerIds }) : waiting)
      return 'waiting'
    }
    const { proposal } = shown
    await applyDecision(
      ctx,
      reviewer,
      { ...now, proposal },
      {
        state: 'approved',
        wording,
        writerIds,
        keepsAll,
        along: await publishedAlong(ctx, reviewer.person, now, keepsAll),
        act: KINDS[proposal.kind].approve,
      },
    )
    return 'approved'
  })
}

/** The learning stays with its author, who is told why. What Lehrgeld itself proposed needs no reason. */
export async function rejectProposal(
  ctx: Context,
  actor: Actor,
  input: Seen & { reason?: string },
): Promise<void> {
  const reviewer = requireReviewer(actor)
  await inTransaction(ctx, async (ctx) => {
    const now = await caseAsSeen(ctx, actor, input)
    if (now.proposal.kind === 'conflict') throw new Refusal('invalid', NEEDS_A_CHOICE)
    const reason =
      now.proposal.proposer || input.reason?.trim() ? readNote('reason', input.reason) : undefined
    const { reject } = KINDS[now.proposal.kind]
    await applyDecision(ctx, reviewer, now, {
      state: 'rejected',
      reason,
      act: (it) => reject?.(it),
    })
  })
}

/** Instead of being published, the learning and its duplicates count towards one that exists. */
export async function mergeProposal(
  ctx: Context,
  actor: Actor,
  input: Seen & { into: string },
): Promise<void> {
  const reviewer = requireReviewer(actor)
  await inTransaction(ctx, async (ctx) => {
    const now = await caseAsSeen(ctx, actor, input)
    if (now.proposal.kind !== 'publish') {
      throw new Refusal('invalid', {
        de: 'Zusammenführen lässt sich nur ein neues Learning, das auf seine Freigabe wartet.',
        en: 'Only a new learning that waits to be published can be merged into another.',
      })
    }
    const [target] = await loadStored(ctx, [(await findLearning(ctx, actor, input.into)).id])
    if (!target || !isShared(target)) throw unknownLearning(input.into)
    await applyDecision(ctx, reviewer, now, {
      state: 'approved',
      act: ({ learning, others, clock, update }) =>
        update(merge(target.learning, [learning, ...others], clock)),
    })
  })
}

export function requireReviewer(actor: Actor): BrowserActor {
  requireRole(actor, 'reviewer')
  return requireBrowser(actor)
}

function edited(now: Case, given: unknown): Wording {
  const wording = wordingOf(now)
  if (given === undefined || given === null) return wording
  const patch = parsePatch(given)
  if (!putsTextInForce(now) || (patch.project !== undefined && patch.project !== wording.project)) {
    throw new Refusal('invalid', {
      de: 'Diese Änderung lässt sich nicht mit der Freigabe verbinden. Bearbeite das Learning selbst.',
      en: 'This change cannot be made along with the approval. Edit the learning itself.',
    })
  }
  const content = cleanContent(applyPatch(wording.content, patch))
  refuseProblems(problemsOf(content, wording.content))
  return { ...wording, content }
}
