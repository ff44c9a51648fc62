// The only writer of proposals. Call it inside a transaction.
import { canBlock, translationState } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Outcome } from '@/lib/domain/proposals/reversal'
import { insertRows, parsed } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { adjustCounts, type Counted } from '@/lib/server/storage/facet-counts'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { facetKey } from '@/lib/server/storage/facets'
import { setProposed } from '@/lib/server/storage/store'
import type { Case, Wording } from './kinds/kind'
import { KINDS } from './kinds/registry'
import { askForReplays } from './replays'
import { wordingOf } from './wording'

/** The readers under which the queue's facets are counted. */
export const INBOX = 'inbox'

/** `grouped` and `settled` are the open and the decided proposals that a group's head represents. */
type Place = 'queued' | 'grouped' | 'decided' | 'settled' | 'withdrawn'

/** What a reviewer saw, and all that it takes to undo their decision. */
export interface DecisionRecord {
  saw: Pick<Case, 'learning' | 'others'>
  /** What an approval put in force, with the reviewer's edits. */
  wording?: Wording
  outcomes: Outcome[]
  created: Learning[]
  /** How the open proposals about those learnings were grouped before the decision. */
  proposalsBefore: Pick<Proposal, 'id' | 'learningIds' | 'leadId'>[]
  /** The ids of the proposals that it closed, its own too, and of those that it opened. */
  closed: string[]
  opened: string[]
}

const MAX_COUNTED = 5

export async function insertProposals(ctx: Context, cases: Case[]): Promise<void> {
  const rows = cases.map((now) => ({ id: now.proposal.id, ...columnsOf(now) }))
  await insertRows(ctx, 'Proposal', rows)
  await insertRows(
    ctx,
    'ProposalLearning',
    cases.flatMap(({ proposal }) => linksOf(proposal)),
  )
  await adjustCounts(ctx, { added: rows.map(counted) })
  await askForReplays(ctx, cases)
}

export async function saveProposal(
  ctx: Context,
  now: Case,
  record: DecisionRecord | null = null,
): Promise<void> {
  const { proposal } = now
  const where = { id: proposal.id }
  const before = await ctx.db.proposal.findUniqueOrThrow({ where, omit: { record: true } })
  const after = columnsOf(now)
  await ctx.db.proposal.updateMany({
    where,
    data: { ...after, record: record && JSON.stringify(record) },
  })
  await adjustCounts(ctx, { removed: [counted(before)], added: [counted(after)] })
  await askForReplays(ctx, [now])
  const { learningIds, state, kind } = JSON.parse(before.data) as Proposal
  const isReopened = state !== 'open' && proposal.state === 'open'
  if (isReopened || learningIds.join() !== proposal.learningIds.join()) {
    await ctx.db.proposalLearning.deleteMany({ where: { proposalId: proposal.id } })
    await insertRows(ctx, 'ProposalLearning', linksOf(proposal))
  }
  if (state !== proposal.state || kind !== proposal.kind)
    await reveal(ctx, proposal.learningIds[0] ?? now.learning.id)
}

/** A decision's record holds the text of these learnings too, so a purge must find it from them. */
export async function linkToRecord(ctx: Context, id: string, learningIds: string[]): Promise<void> {
  await insertRows(ctx, 'ProposalLearning', linksOf({ id, learningIds }), 'ON CONFLICT DO NOTHING')
}

/** Reviewers see an unpublished learning for as long as its author has something open about it. */
export async function reveal(ctx: Context, learningId: string): Promise<void> {
  const open = await openProposalsAbout(ctx, [learningId])
  await setProposed(
    ctx,
    learningId,
    open.some(({ kind }) => KINDS[kind].reveals),
  )
}

/** Gives every proposal a project's new name, and the record of its decision too, so that it can be undone. */
export async function refileProposals(ctx: Context, from: string, to: string): Promise<void> {
  const select = { place: true, kind: true, project: true, translation: true }
  const queued = await ctx.db.proposal.findMany({
    where: { place: 'queued', project: from },
    select,
  })
  const moved = queued.map((row) => ({ ...row, project: to }))
  await adjustCounts(ctx, { removed: queued.map(counted), added: moved.map(counted) })
  // Inside a JSON string the quotes are escaped, so this cannot match anyone's text.
  const [old, renamed] = [from, to].map((name) => `"project":${JSON.stringify(name)}`)
  await ctx.db.$executeRaw`
    UPDATE Proposal SET project = iif(project = ${from}, ${to}, project),
      data = replace(data, ${old}, ${renamed}), record = replace(record, ${old}, ${renamed})
    WHERE project = ${from} OR instr(data, ${old}) OR instr(record, ${old})`
}

export async function deleteProposal(ctx: Context, proposal: Proposal): Promise<void> {
  const row = await ctx.db.proposal.delete({ where: { id: proposal.id } })
  await adjustCounts(ctx, { removed: [counted(row)] })
  await ctx.db.proposalLearning.deleteMany({ where: { proposalId: proposal.id } })
  await ctx.db.comment.deleteMany({ where: { proposalId: proposal.id } })
}

export async function loadProposal(
  ctx: Context,
  id: string,
): Promise<{ proposal: Proposal; record: DecisionRecord | null } | null> {
  if (typeof id !== 'string') return null
  const row = await ctx.db.proposal.findUnique({ where: { id } })
  return row && fromRow(row)
}

export function fromRow({ data, record }: { data: string; record: string | null }) {
  return {
    proposal: JSON.parse(data) as Proposal,
    record: record === null ? null : (JSON.parse(record) as DecisionRecord),
  }
}

/** Oldest first. */
export async function proposalsAbout(ctx: Context, learningIds: string[]): Promise<Proposal[]> {
  const rows = await ctx.db.$queryRaw<{ data: string }[]>`
    SELECT data FROM Proposal WHERE id IN (
      SELECT proposalId FROM ProposalLearning
      WHERE learningId IN (SELECT value FROM json_each(${JSON.stringify(learningIds)})))
    ORDER BY row`
  return parsed(rows)
}

export async function openProposalsAbout(ctx: Context, learningIds: string[]): Promise<Proposal[]> {
  return (await proposalsAbout(ctx, learningIds)).filter(({ state }) => state === 'open')
}

/** The open proposals that are grouped under these. */
export async function followersOf(ctx: Context, leadIds: string[]): Promise<Proposal[]> {
  const rows = await ctx.db.$queryRaw<{ data: string }[]>`
    SELECT data FROM Proposal
    WHERE leadId IN (SELECT value FROM json_each(${JSON.stringify(leadIds)})) AND +place = 'grouped'
    ORDER BY row`
  return parsed(rows)
}

/** The projects that a decision on it affects, its subject's first. `null` stands for a global learning. */
export function projectsOf({ proposal, learning, others }: Case): (string | null)[] {
  return [learning, ...others, ...(proposal.move ? [proposal.move] : [])].map(
    ({ project }) => project,
  )
}

/** A proposer's open proposals, or their decided ones, grouped or not. */
export function ownList(personId: string, list: 'open' | 'decided' | 'withdrawn'): string {
  return `${personId} ${list}`
}

function placeOf({ state, leadId }: Proposal): Place {
  if (state === 'withdrawn') return state
  if (state === 'open') return leadId ? 'grouped' : 'queued'
  return leadId ? 'settled' : 'decided'
}

function columnsOf(now: Case) {
  const { proposal } = now
  const { content } = wordingOf(now)
  const { state } = proposal
  const list = state === 'approved' || state === 'rejected' ? 'decided' : state
  return {
    kind: proposal.kind,
    place: placeOf(proposal),
    leadId: proposal.leadId,
    project: proposal.kind === 'promote' ? GLOBAL : (projectsOf(now).find(Boolean) ?? GLOBAL),
    translation: translationState(content),
    ownList: proposal.proposer && ownList(proposal.proposer.id, list),
    rank: proposal.closed ? Date.parse(proposal.closed.at) : valueOf(now),
    data: JSON.stringify(proposal),
  }
}

export function counted(
  row: Record<'place' | 'kind' | 'project' | 'translation', string>,
): Counted {
  const facets = (['kind', 'project', 'translation'] as const).map((facet) =>
    facetKey(facet, row[facet]),
  )
  return { readers: row.place === 'queued' ? [INBOX] : [], facets }
}

function linksOf({ id, learningIds }: Pick<Proposal, 'id' | 'learningIds'>) {
  return learningIds.map((learningId) => ({ learningId, proposalId: id }))
}

/** How much deciding it is worth: more if it is urgent, if it blocks, and if several people met it. */
export function valueOf({ proposal, learning: { content, tally }, others }: Case): number {
  const timesMet = Math.min(MAX_COUNTED, others.length + tally.observations - 1)
  return (
    KINDS[proposal.kind].value +
    3 * content.priority +
    8 * timesMet +
    (canBlock(content) ? 10 : 0) +
    Math.floor(tally.points / 10)
  )
}
