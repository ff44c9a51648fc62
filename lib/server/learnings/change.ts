// The write path: whatever changes a learning goes through here, inside a transaction, so that the
// inbox follows. Callers have authorised the change.
import type { Change, LearningWithHistory } from '@/lib/domain/learning/changes'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { awaitsPublishing } from '@/lib/domain/team/publishing'
import type { Context } from '@/lib/server/db/context'
import { caseOf, newProposal } from '@/lib/server/proposals/cases'
import { reviewOutcomes } from '@/lib/server/proposals/from-evidence'
import { reconcile } from '@/lib/server/proposals/reconcile'
import { examine } from '@/lib/server/proposals/relations'
import { insertProposals, openProposalsAbout, reveal } from '@/lib/server/proposals/store'
import { storeChanges } from '@/lib/server/storage/apply'
import { registerProjects } from '@/lib/server/storage/project-names'
import { loadLearnings } from '@/lib/server/storage/read'
import { insertLearnings } from '@/lib/server/storage/store'
import { publishingRule } from './rights'

/**
 * Stores clean learnings, and publishes or proposes the unpublished ones that their author approved.
 * It compares nothing, which makes it the bulk form: pass up to some thousands at a time.
 */
export async function addLearnings(
  ctx: Context,
  incoming: LearningWithHistory[],
): Promise<Learning[]> {
  const publishesAtOnce = await publishingRule(ctx)
  await registerProjects(
    ctx,
    incoming.map(({ learning }) => learning.project),
  )
  const entries = incoming.map(({ learning, ...history }) => {
    const offered = awaitsPublishing(learning)
    const atOnce = offered && publishesAtOnce(learning)
    const audience = atOnce ? 'team' : learning.audience
    return { ...history, learning: { ...learning, audience }, proposed: offered && !atOnce }
  })
  const learnings = await insertLearnings(ctx, entries)
  const waiting = learnings.filter(awaitsPublishing)
  await insertProposals(
    ctx,
    waiting.map((learning) => publication(ctx, learning)),
  )
  return learnings
}

/** Stores one learning and looks for duplicates, opposites and the same rule in other projects. */
export async function addAndExamine(
  ctx: Context,
  incoming: LearningWithHistory,
): Promise<Learning> {
  await addLearnings(ctx, [incoming])
  await examine(ctx, incoming.learning.id)
  return reloaded(ctx, incoming.learning)
}

/** Returns the same object if nothing changed. */
export async function changeLearning(
  ctx: Context,
  before: Learning,
  changes: Change[],
): Promise<Learning> {
  const after = await storeChanges(ctx, before, changes)
  await reviewOutcomes(ctx, before, after)
  if (!standsDifferently(before, after)) return after
  await followUp(ctx, [after])
  return reloaded(ctx, after)
}

/** Brings the inbox in line with learnings that `storeChanges` has just changed. */
export async function followUp(ctx: Context, learnings: Learning[]): Promise<void> {
  for (const learning of learnings.filter(awaitsPublishing)) await offer(ctx, learning)
  await reconcile(
    ctx,
    learnings.map(({ id }) => id),
  )
  for (const { id } of learnings) await examine(ctx, id)
}

/** Whether the change can affect open proposals. Counts, by far the most frequent change, cannot. */
function standsDifferently(before: Learning, after: Learning): boolean {
  return (
    before.revisionId !== after.revisionId ||
    before.project !== after.project ||
    before.audience !== after.audience ||
    statusOf(before) !== statusOf(after)
  )
}

async function offer(ctx: Context, learning: Learning): Promise<void> {
  if ((await publishingRule(ctx))(learning)) {
    await storeChanges(ctx, learning, [], 'team')
    return
  }
  const open = await openProposalsAbout(ctx, [learning.id])
  if (open.some(({ kind }) => kind === 'publish')) return
  await insertProposals(ctx, [publication(ctx, learning)])
  await reveal(ctx, learning.id)
}

function publication(ctx: Context, learning: Learning) {
  const { authorId, author } = learning.origin
  const proposer = authorId ? { id: authorId, name: author ?? '' } : null
  return caseOf(newProposal(ctx, 'publish', [learning], proposer), learning)
}

async function reloaded(ctx: Context, learning: Learning): Promise<Learning> {
  return (await loadLearnings(ctx, [learning.id]))[0] ?? learning
}
