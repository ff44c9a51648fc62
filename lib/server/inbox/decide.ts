import * as z from 'zod'
import { sameContent } from '@/lib/domain/content/identity'
import { cleanContent } from '@/lib/domain/learning/clean'
import { applyPatch, parsePatch } from '@/lib/domain/learning/input'
import { newFingerprints } from '@/lib/domain/learning/purged'
import { problemsOf, refuseProblems } from '@/lib/domain/learning/validation'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { merge } from '@/lib/domain/proposals/merge'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import type { Actor, BrowserActor } from '@/lib/server/access/actor'
import { requireBrowser, requireRole } from '@/lib/server/access/guards'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { readNote } from '@/lib/server/learnings/notes'
import type { Case, Wording } from '@/lib/server/proposals/kinds/kind'
import { KINDS } from '@/lib/server/proposals/kinds/registry'
import { caseAsSeen } from '@/lib/server/proposals/open-case'
import { approvalProblem, writersOfApproved } from '@/lib/server/proposals/permission'
import { saveProposal } from '@/lib/server/proposals/store'
import type { Approval, Seen } from '@/lib/server/proposals/views'
import { amended, putsTextInForce, wordingOf } from '@/lib/server/proposals/wording'
import { findLearning, loadStored, refusePurged, unknownLearning } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { applyDecision } from './apply-decision'
import type { BulkResult } from './views'

const MAX_AT_ONCE = 200

const bulkSchema = z.object({
  items: z.array(z.object({ id: z.string(), seen: z.string() })).max(MAX_AT_ONCE),
  decision: z.enum(['approve', 'reject']),
})

/** An edit that makes this reviewer the writer of what needs a second person is kept `waiting` for one. */
export async function approveProposal(
  ctx: Context,
  actor: Actor,
  { keep, patch, ...seen }: Approval,
): Promise<'approved' | 'waiting'> {
  const reviewer = requireReviewer(actor)
  return inTransaction(ctx, async (ctx) => {
    const shown = await caseAsSeen(ctx, actor, seen)
    const now = withSubject(shown, keep)
    const wording = edited(now, patch)
    const { content } = wording
    await refusePurged(ctx, newFingerprints(now.learning, content))
    const problem = await approvalProblem(ctx, reviewer.person, now, wording)
    if (problem && sameContent(content, wordingOf(now).content))
      throw new Refusal('forbidden', problem)
    const writerIds = await writersOfApproved(ctx, reviewer.person, now, wording)
    if (problem) {
      await saveProposal(ctx, amended(shown, { content, writerIds }))
      return 'waiting'
    }
    const act = KINDS[now.proposal.kind].approve
    await applyDecision(ctx, reviewer, now, { state: 'approved', wording, writerIds, keep, act })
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

/** Each is decided on its own, so one that is refused does not hold up the rest. */
export async function decideProposals(
  ctx: Context,
  actor: Actor,
  input: { items: Seen[]; decision: 'approve' | 'reject'; reason?: string },
): Promise<BulkResult[]> {
  requireReviewer(actor)
  const { items, decision } = parseOrRefuse(bulkSchema, input)
  const results: BulkResult[] = []
  for (const item of items) {
    try {
      if (decision === 'approve') await approveProposal(ctx, actor, item)
      else await rejectProposal(ctx, actor, { ...item, reason: input.reason })
      results.push({ id: item.id, refused: null })
    } catch (error) {
      if (!isRefusal(error)) throw error
      results.push({ id: item.id, refused: error.sentence })
    }
  }
  return results
}

function requireReviewer(actor: Actor): BrowserActor {
  requireRole(actor, 'reviewer')
  return requireBrowser(actor)
}

function withSubject(now: Case, keep: string | undefined): Case {
  if (!keep || !KINDS[now.proposal.kind].amongEquals) return now
  const all = [now.learning, ...now.others]
  const learning = all.find(({ id }) => id === keep)
  if (!learning) throw unknownLearning(keep)
  return { ...now, learning, others: all.filter((other) => other !== learning) }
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
