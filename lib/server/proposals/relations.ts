// Notices how a learning stands to the team's others, and asks the reviewers about it.
import { admit } from '@/lib/domain/learning/admission'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Context } from '@/lib/server/db/context'
import { candidatesForEach } from '@/lib/server/storage/candidates'
import { loadLearnings, loadStored } from '@/lib/server/storage/read'
import { isShared, type Stored } from '@/lib/server/storage/readers'
import { caseOf, newProposal } from './cases'
import { noteContradictions } from './contradictions'
import type { Case } from './kinds/kind'
import { areGroupable, refresh } from './reconcile'
import { noteRecurrence, recurringAmong } from './recurrence'
import {
  followersOf,
  insertProposals,
  openProposalsAbout,
  proposalsAbout,
  saveProposal,
} from './store'

/** Several at once cost far less than one by one, and have the same result. */
export async function examine(ctx: Context, ...ids: string[]): Promise<void> {
  const learnings = compared(await loadStored(ctx, ids))
  if (learnings.length === 0) return
  const candidates = await candidatesForEach(ctx, learnings)
  const recurring = await recurringAmong(ctx, ids)
  // Of equal duplicates the first is named, and a published one is the better to merge into.
  const published = (other: Learning): number => Number(other.audience === 'team')
  for (const [place, learning] of learnings.entries()) {
    const others = compared(candidates[place] ?? []).sort((a, b) => published(b) - published(a))
    const { duplicate, conflicts, recurrences } = admit(learning, others)
    // Two rules against a similar mistake may both be worth having: the inbox shows them as similar.
    if (duplicate?.saysTheSame) await noteDuplicate(ctx, learning.id, duplicate.of.id)
    await noteContradictions(ctx, learning, conflicts)
    const sameElsewhere = recurrences.map(({ id }) => id)
    if (sameElsewhere.length > 0 || recurring.includes(learning.id))
      await noteRecurrence(ctx, learning.id, sameElsewhere)
  }
}

function compared(stored: Stored[]): Learning[] {
  return stored
    .filter(isShared)
    .map(({ learning }) => learning)
    .filter(isActive)
}

async function noteDuplicate(ctx: Context, id: string, otherId: string): Promise<void> {
  const [learning, other] = await loadLearnings(ctx, [id, otherId])
  if (!learning || !other) return
  const [own, theirs] = [await publicationOf(ctx, learning), await publicationOf(ctx, other)]
  if (own && theirs && areGroupable(learning, other)) {
    return group(ctx, caseOf(own, learning), theirs.leadId ?? theirs.id)
  }
  const [target, copy] = mergeProblem(other, learning) ? [learning, other] : [other, learning]
  if (target.audience !== 'team' || mergeProblem(target, copy)) return
  if (await wasAsked(ctx, target, copy)) return
  const merge = await proposeMerge(ctx, target, copy)
  const publication = copy === learning ? own : theirs
  if (publication) await group(ctx, caseOf(publication, copy), merge.id)
}

async function proposeMerge(ctx: Context, target: Learning, copy: Learning): Promise<Proposal> {
  const open = (await openProposalsAbout(ctx, [target.id])).find(
    ({ kind, learningIds }) => kind === 'merge' && learningIds[0] === target.id,
  )
  const proposal = open
    ? { ...open, learningIds: [...open.learningIds, copy.id] }
    : newProposal(ctx, 'merge', [target, copy])
  const now = caseOf(proposal, target, [copy])
  await (open ? saveProposal(ctx, now) : insertProposals(ctx, [now]))
  return proposal
}

/** Groups are one level deep, so a proposal that is already in a group stays there. */
async function group(ctx: Context, now: Case, leadId: string): Promise<void> {
  const { id } = now.proposal
  if (now.proposal.leadId || leadId === id || (await followersOf(ctx, [id])).length > 0) return
  await saveProposal(ctx, { ...now, proposal: { ...now.proposal, leadId } })
  await refresh(ctx, leadId)
}

async function publicationOf(ctx: Context, learning: Learning): Promise<Proposal | undefined> {
  return (await openProposalsAbout(ctx, [learning.id])).find(({ kind }) => kind === 'publish')
}

/** A reviewer has been asked to merge these two, or has published them side by side. */
async function wasAsked(ctx: Context, a: Learning, b: Learning): Promise<boolean> {
  return (await proposalsAbout(ctx, [a.id])).some(({ kind, state, learningIds, closed }) =>
    kind === 'merge'
      ? state !== 'withdrawn' && learningIds.includes(b.id)
      : [a, b].every(({ id }) => closed?.keptApart?.includes(id)),
  )
}
