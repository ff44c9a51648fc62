// Flags the rules that contradict each other, and asks about each group of them once.
import type { Learning } from '@/lib/domain/learning/learning'
import { contradict, joinOpposites, MAX_OPPOSITES } from '@/lib/domain/proposals/contradiction'
import { isDecided, type Proposal } from '@/lib/domain/proposals/proposal'
import type { Context } from '@/lib/server/db/context'
import { storeChanges } from '@/lib/server/storage/apply'
import { loadLearnings } from '@/lib/server/storage/read'
import { caseOf, newProposal } from './cases'
import { restate, withdraw } from './reconcile'
import { insertProposals, proposalsAbout } from './store'

/** `opposites` are the learnings that contradict this one as it reads now. */
export async function noteContradictions(
  ctx: Context,
  learning: Learning,
  opposites: Learning[],
): Promise<void> {
  if (learning.conflictsWith.length + opposites.length === 0) return
  const asked = await conflictsAbout(ctx, [learning.id])
  await dropEnded(ctx, learning, asked)
  // "Keep both" took the flags away, and is not asked again.
  const isKept = (other: Learning) =>
    !learning.conflictsWith.includes(other.id) &&
    asked.some((proposal) => isDecided(proposal) && holds(proposal, [learning, other]))
  await flagConflicts(
    ctx,
    learning,
    opposites.filter((other) => !isKept(other)),
  )
}

export async function flagConflicts(
  ctx: Context,
  learning: Learning,
  others: Learning[],
): Promise<void> {
  await setFlags(ctx, learning, others, { settled: false })
  const covered = new Set<string>()
  for (const other of others) {
    if (covered.has(other.id)) continue
    for (const id of await askAbout(ctx, learning, other)) covered.add(id)
  }
}

/** Returns the ids of the group that holds the two. It takes in every open group that it can. */
async function askAbout(ctx: Context, a: Learning, b: Learning): Promise<string[]> {
  const open = (await conflictsAbout(ctx, [a.id, b.id])).filter(({ state }) => state === 'open')
  const asked = open.find((proposal) => holds(proposal, [a, b]))
  if (asked) return asked.learningIds
  let group = [a, b]
  const joined: Proposal[] = []
  for (const proposal of open.filter(({ learningIds }) => learningIds.length < MAX_OPPOSITES)) {
    const both = joinOpposites(await loadLearnings(ctx, proposal.learningIds), group)
    if (!both) continue
    group = both
    joined.push(proposal)
  }
  const [first, ...surplus] = joined
  const ids = [...new Set([...(first?.learningIds ?? []), ...group.map(({ id }) => id)])]
  for (const proposal of surplus) await withdraw(ctx, proposal)
  if (first) await restate(ctx, first, ids)
  else await insertProposals(ctx, [caseOf(newProposal(ctx, 'conflict', group), a, [b])])
  return ids
}

/** An edit or a move can end a contradiction. */
async function dropEnded(ctx: Context, learning: Learning, asked: Proposal[]): Promise<void> {
  const flagged = await loadLearnings(ctx, learning.conflictsWith)
  const ended = flagged.filter((other) => !contradict(learning, other))
  await setFlags(ctx, learning, ended, { settled: true })
  for (const proposal of asked.filter(({ state }) => state === 'open')) {
    const rest = proposal.learningIds.filter((id) => id !== learning.id)
    const others = await loadLearnings(ctx, rest)
    if (!others.every((other) => contradict(learning, other))) await restate(ctx, proposal, rest)
  }
}

async function setFlags(
  ctx: Context,
  one: Learning,
  others: Learning[],
  { settled }: { settled: boolean },
) {
  if (others.length === 0) return
  const ids = others.map(({ id }) => id)
  for (const learning of await loadLearnings(ctx, [one.id, ...ids])) {
    const changes = (learning.id === one.id ? ids : [one.id])
      .filter((id) => learning.conflictsWith.includes(id) === settled)
      .map((id) => ({ kind: 'conflict', with: id, settled }) as const)
    await storeChanges(ctx, learning, changes)
  }
}

async function conflictsAbout(ctx: Context, ids: string[]): Promise<Proposal[]> {
  return (await proposalsAbout(ctx, ids)).filter(({ kind }) => kind === 'conflict')
}

function holds({ learningIds }: Proposal, learnings: Learning[]): boolean {
  return learnings.every(({ id }) => learningIds.includes(id))
}
