// Notices how a learning stands to the team's others, and asks the reviewers about it.
import { admit } from '@/lib/domain/learning/admission'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import { isDecided, type Proposal } from '@/lib/domain/proposals/proposal'
import type { Context } from '@/lib/server/db/context'
import { storeChanges } from '@/lib/server/storage/apply'
import { candidatesFor } from '@/lib/server/storage/candidates'
import { loadLearnings, loadStored } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { caseOf, newProposal } from './cases'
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
  for (const other of conflicts) {
    // "Keep both" took the flags away, and is not asked again.
    const isFlagged = learning.conflictsWith.includes(other.id)
    if (isFlagged || !(await between(ctx, 'conflict', learning, other)).some(isDecided)) {
      await flagConflict(ctx, learning, other)
    }
  }
  await noteRecurrence(
    ctx,
    id,
    recurrences.map((other) => other.id),
  )
}

export async function flagConflict(ctx: Context, a: Learning, b: Learning): Promise<void> {
  for (const learning of await loadLearnings(ctx, [a.id, b.id])) {
    const other = learning.id === a.id ? b : a
    if (learning.conflictsWith.includes(other.id)) continue
    await storeChanges(ctx, learning, [{ kind: 'conflict', with: other.id, settled: false }])
  }
  if ((await between(ctx, 'conflict', a, b)).some(({ state }) => state === 'open')) return
  await insertProposals(ctx, [caseOf(newProposal(ctx, 'conflict', [a, b]), a, [b])])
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
  if ((await between(ctx, 'merge', target, copy)).some(({ state }) => state !== 'withdrawn')) return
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

async function between(
  ctx: Context,
  kind: Proposal['kind'],
  a: Learning,
  b: Learning,
): Promise<Proposal[]> {
  const all = await proposalsAbout(ctx, [a.id])
  return all.filter((proposal) => proposal.kind === kind && proposal.learningIds.includes(b.id))
}
