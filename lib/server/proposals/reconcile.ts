// Keeps open proposals true to their learnings: each is ranked afresh, regrouped, or withdrawn.
import type { Learning } from '@/lib/domain/learning/learning'
import { isAsWide } from '@/lib/domain/proposals/narrowing'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import { saysTheSame } from '@/lib/domain/similarity/relation'
import type { Context } from '@/lib/server/db/context'
import { loadStored } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { caseOf, loadCases, rebased } from './cases'
import type { Case } from './kinds/kind'
import { KINDS } from './kinds/registry'
import { followersOf, loadProposal, openProposalsAbout, saveProposal } from './store'

export async function reconcile(ctx: Context, learningIds: string[]): Promise<void> {
  const open = await openProposalsAbout(ctx, learningIds)
  // Update visibility first, since it decides whether the other proposals stay open.
  const revealing = ({ kind }: Proposal): number => (KINDS[kind].reveals ? 0 : 1)
  for (const { id } of open.toSorted((a, b) => revealing(a) - revealing(b))) await refresh(ctx, id)
}

export async function refresh(ctx: Context, id: string): Promise<void> {
  const proposal = (await loadProposal(ctx, id))?.proposal
  if (proposal?.state !== 'open') return
  const standing = await standingCase(ctx, proposal)
  if (!standing) return withdraw(ctx, proposal)
  await regroup(ctx, id, standing)
  await save(ctx, standing.proposal)
}

export async function withdraw(ctx: Context, proposal: Proposal): Promise<void> {
  const closed = { at: ctx.now().toISOString(), by: null, reason: null }
  await save(ctx, { ...proposal, state: 'withdrawn', closed })
  await regroup(ctx, proposal.id, null)
}

/** Saves the proposal with a fresh rank, and updates the head of its group. */
async function save(ctx: Context, proposal: Proposal): Promise<void> {
  await saveRanked(ctx, proposal)
  if (proposal.leadId) await refresh(ctx, proposal.leadId)
}

export async function saveRanked(ctx: Context, proposal: Proposal): Promise<void> {
  for (const now of await loadCases(ctx, [proposal])) await saveProposal(ctx, now)
}

/** Makes the proposal about these learnings, and withdraws it if nothing is then left to decide. */
export async function restate(
  ctx: Context,
  proposal: Proposal,
  learningIds: string[],
): Promise<void> {
  await saveRanked(ctx, { ...proposal, learningIds })
  await refresh(ctx, proposal.id)
}

/** Whether one decision can settle the publication of both. */
export function areGroupable(a: Learning, b: Learning): boolean {
  const [x, y] = [a.content.appliesTo, b.content.appliesTo]
  const isOneScope = a.project === b.project && isAsWide(x, y) && isAsWide(y, x)
  return isOneScope && saysTheSame(a.content, b.content)
}

/** Ungroups the proposals that no longer match `lead`, and groups them among themselves. */
export async function regroup(ctx: Context, leadId: string, lead: Case | null): Promise<void> {
  const leads: Case[] = []
  for (const follower of await loadCases(ctx, await followersOf(ctx, [leadId]))) {
    if (lead && standsFor(lead, follower.learning)) continue
    const next = leads.find((candidate) => standsFor(candidate, follower.learning))
    const proposal = { ...follower.proposal, leadId: next?.proposal.id ?? null }
    await saveProposal(ctx, { ...follower, proposal })
    if (!next) leads.push({ ...follower, proposal })
  }
  for (const { proposal } of leads) await refresh(ctx, proposal.id)
}

function standsFor(lead: Case, learning: Learning): boolean {
  return lead.proposal.kind === 'merge'
    ? lead.others.some(({ id }) => id === learning.id)
    : areGroupable(lead.learning, learning)
}

/** The proposal with only the learnings that it still concerns, or null if nothing is left to decide. */
async function standingCase(ctx: Context, proposal: Proposal): Promise<Case | null> {
  const kind = KINDS[proposal.kind]
  const shared = (await loadStored(ctx, proposal.learningIds))
    .filter((stored) => kind.reveals || isShared(stored))
    .map(({ learning }) => learning)
  const learning = kind.amongEquals
    ? shared.find((each) => kind.concerns?.(each, each) ?? true)
    : shared.find(({ id }) => id === proposal.learningIds[0])
  if (!learning) return null
  const others = shared.filter((other) => other !== learning && kind.concerns?.(other, learning))
  const restated = { ...proposal, learningIds: [learning, ...others].map(({ id }) => id) }
  // A reviewer's choice lapses with the copy that they chose.
  if (learning.id !== proposal.learningIds[0]) delete restated.choice
  const now = caseOf(await rebased(ctx, restated, learning), learning, others)
  return kind.stands(now) ? now : null
}
