import { createHash } from 'node:crypto'
import { contentHash } from '@/lib/domain/content/identity'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Named, Proposal, ProposalKind } from '@/lib/domain/proposals/proposal'
import { clockOf, type Context } from '@/lib/server/db/context'
import { mergeWithPresent } from '@/lib/server/storage/history'
import { loadLearnings } from '@/lib/server/storage/read'
import type { Case, Wording } from './kinds/kind'
import { followersOf } from './store'
import type { InboxItem } from './views'
import { wordingOf } from './wording'

export function newProposal(
  ctx: Context,
  kind: ProposalKind,
  learnings: Learning[],
  proposer: Named | null = null,
): Proposal {
  return {
    id: clockOf(ctx).newId(),
    kind,
    state: 'open',
    learningIds: learnings.map(({ id }) => id),
    proposer,
    leadId: null,
    createdAt: ctx.now().toISOString(),
    closed: null,
  }
}

export function caseOf(proposal: Proposal, learning: Learning, others: Learning[] = []): Case {
  return { proposal, learning, others }
}

/** The proposals with their learnings as they stand, grouped duplicates included. */
export async function loadCases(ctx: Context, proposals: Proposal[]): Promise<Case[]> {
  const followers = await followersOf(
    ctx,
    proposals.map(({ id }) => id),
  )
  const idsOf = (proposal: Proposal): string[] => {
    const grouped = followers.filter(({ leadId }) => leadId === proposal.id)
    return [...new Set([proposal, ...grouped].flatMap(({ learningIds }) => learningIds))]
  }
  const learnings = await loadLearnings(ctx, proposals.flatMap(idsOf))
  const byId = new Map(learnings.map((learning) => [learning.id, learning]))
  const cases: Case[] = []
  for (const proposal of proposals) {
    const [learning, ...others] = idsOf(proposal).flatMap((id) => byId.get(id) ?? [])
    if (learning) cases.push(caseOf(await rebased(ctx, proposal, learning), learning, others))
  }
  return cases
}

/** An open edit as it applies to the learning's present text. It is a conflict while a field clashes. */
export async function rebased(
  ctx: Context,
  given: Proposal,
  learning: Learning,
): Promise<Proposal> {
  if (!given.revision || given.state !== 'open') return given
  const merged = await mergeWithPresent(ctx, learning, given.revision)
  return { ...given, kind: merged.clashes.length > 0 ? 'edit-conflict' : 'edit', merged }
}

/** Changes with any text, scope or member of the case, and not with counts. */
export function seenHash(now: Case): string {
  const { proposal, learning, others } = now
  const learnings = hashOfLearnings([learning, ...others])
  return hashOf([proposal.kind, proposal.end, stampOf(wordingOf(now)), learning.id, learnings])
}

export function hashOfLearnings(learnings: Learning[]): string {
  return hashOf(learnings.map((learning) => `${learning.id} ${stampOf(learning)}`).sort())
}

function stampOf({ content, project }: Wording): string {
  return JSON.stringify([contentHash(content), project])
}

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32)
}

export function itemOf(now: Case): InboxItem {
  return { ...now, seen: seenHash(now), proposed: wordingOf(now) }
}
