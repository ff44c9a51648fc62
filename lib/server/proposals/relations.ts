// Notices how a learning stands to the team's others, and asks the reviewers about it.
import { admit } from '@/lib/domain/learning/admission'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Context } from '@/lib/server/db/context'
import { candidatesFor } from '@/lib/server/storage/candidates'
import { loadStored } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { caseOf, newProposal } from './cases'
import { noteContradictions } from './contradictions'
import type { Case } from './kinds/kind'
import { areGroupable, refresh } from './reconcile'
import { noteRecurrence } from './recurrence'
import {
  followersOf,
  insertProposals,
  openProposalsAbout,
  proposalsAbout,
  saveProposal,
} from './store'

export async function examine(ctx: Context, id: string): Promise<void> {
  const [stored] = await loadStored(ctx, [id])
  if (!stored || !isShared(stored) || !isActive(stored.learning)) return
  const { learning } = stored
  const candidates = (await candidatesFor(ctx, learning))
    .filter((other) => isShared(other) && isActive(other.learning))
    .map((other) => other.learning)
  // Of equal duplicates the first is named, and a published one is the better to merge into.
  const published = (other: Learning): number => Number(other.audience === 'team')
  candidates.sort((a, b) => published(b) - published(a))
  const { duplicate, conflicts, recurrences } = admit(learning, candidates)
  if (duplicate) await noteDuplicate(ctx, learning, duplicate.of, duplicate.saysTheSame)
  await noteContradictions(ctx, learning, conflicts)
  await noteRecurrence(
    ctx,
    id,
    recurrences.map((other) => other.id),
  )
}

async function noteDuplicate(
  ctx: Context,
  learning: Learning,
  other: Learning,
  saysTheSame: boolean,
): Promise<void> {
  // Two rules against a similar mistake may both be worth having: the inbox shows them as similar.
  if (!saysTheSame) return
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
