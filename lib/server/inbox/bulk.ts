// Many decisions or changes at once. Each is made on its own, so one refusal does not hold up the rest.
import * as z from 'zod'
import { approveAsAuthor } from '@/lib/domain/learning/decisions'
import { isActive } from '@/lib/domain/learning/learning'
import { nameSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { switchedOffBy } from '@/lib/domain/proposals/best-of-copies'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { editLearning } from '@/lib/server/learnings/edit'
import { archiveLearning, restoreLearning } from '@/lib/server/learnings/lifecycle'
import { requestChange } from '@/lib/server/learnings/submit-change'
import type { ChangeOutcome } from '@/lib/server/learnings/views'
import { seenHash } from '@/lib/server/proposals/cases'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { caseAsSeen } from '@/lib/server/proposals/open-case'
import { approvalProblem } from '@/lib/server/proposals/permission'
import { refresh, regroup } from '@/lib/server/proposals/reconcile'
import { saveProposal } from '@/lib/server/proposals/store'
import type { Seen } from '@/lib/server/proposals/views'
import { wordingOf } from '@/lib/server/proposals/wording'
import { findLearning } from '@/lib/server/storage/read'
import { isAuthor, reviews } from '@/lib/server/storage/readers'
import { publicationAsItReads } from './choice'
import { approveProposal, rejectProposal, requireReviewer } from './decide'
import { undoDecision } from './undo'
import { MAX_AT_ONCE, type BulkChange, type BulkResult, type SeenLearning } from './views'

const some = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_AT_ONCE)

const decisionsSchema = z.object({
  items: some(z.object({ id: z.string(), seen: z.string() })),
  decision: z.enum(['approve', 'reject']),
})

const changesSchema = z.object({
  items: some(z.object({ id: z.string(), revisionId: z.string() })),
  change: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('approve') }),
    z.object({ kind: z.literal('archive'), reason: z.string() }),
    z.object({ kind: z.literal('restore') }),
    z.object({ kind: z.literal('move'), project: nameSchema.nullable() }),
    z.object({ kind: z.literal('rescope'), appliesTo: z.array(z.string()) }),
  ]),
})

/** With `keepsAll`, look-alikes stay side by side instead of being merged. */
export async function decideProposals(
  ctx: Context,
  actor: Actor,
  input: { items: Seen[]; decision: 'approve' | 'reject'; reason?: string; keepsAll?: boolean },
): Promise<BulkResult[]> {
  requireReviewer(actor)
  const { items, decision } = parseOrRefuse(decisionsSchema, input)
  return eachOnItsOwn(ctx, items, async (ctx, item) => {
    if (decision === 'approve') await approveUnread(ctx, actor, item, input.keepsAll === true)
    else await rejectProposal(ctx, actor, { ...item, reason: input.reason })
    return 'applied'
  })
}

export async function undoDecisions(
  ctx: Context,
  actor: Actor,
  input: { items: { id: string }[] },
): Promise<BulkResult[]> {
  requireReviewer(actor)
  const items = parseOrRefuse(some(z.object({ id: z.string() })), input.items)
  return eachOnItsOwn(ctx, items, async (ctx, item) => {
    await undoDecision(ctx, actor, item)
    return 'applied'
  })
}

/** Each takes effect at once or becomes a proposal, as it would on the learning's own page. */
export async function changeLearnings(
  ctx: Context,
  actor: Actor,
  input: { items: SeenLearning[]; change: BulkChange },
): Promise<BulkResult[]> {
  requireRole(actor, 'member')
  const { items, change } = parseOrRefuse(changesSchema, input)
  return eachOnItsOwn(ctx, items, async (ctx, item) => {
    const ref = item.id
    if (change.kind === 'approve') return approveLearning(ctx, actor, item)
    if (change.kind === 'restore') return (await restoreLearning(ctx, actor, { ref })).outcome
    if (change.kind === 'archive')
      return (await archiveLearning(ctx, actor, { ref, reason: change.reason })).outcome
    // One field changes, so an edit that someone made meanwhile is no obstacle.
    const { revisionId: baseRevisionId } = await findLearning(ctx, actor, ref)
    const patch =
      change.kind === 'move' ? { project: change.project } : { appliesTo: change.appliesTo }
    return (await editLearning(ctx, actor, { ref, baseRevisionId, patch })).outcome
  })
}

async function eachOnItsOwn<Item extends { id: string }>(
  ctx: Context,
  items: Item[],
  work: (ctx: Context, item: Item) => Promise<ChangeOutcome>,
): Promise<BulkResult[]> {
  const results: BulkResult[] = []
  for (const item of items) {
    try {
      const outcome = await inTransaction(ctx, (ctx) => work(ctx, item))
      results.push({ id: item.id, outcome, refused: null })
    } catch (error) {
      if (!isRefusal(error)) throw error
      results.push({ id: item.id, outcome: 'ignored', refused: error.sentence })
    }
  }
  return results
}

/** A list shows no warning, so what would switch a guard off is left to be decided on its own. */
async function approveUnread(ctx: Context, actor: Actor, item: Seen, keepsAll: boolean) {
  const now = await caseAsSeen(ctx, actor, item)
  const { kind } = now.proposal
  if (keepsAll && (kind === 'publish' || kind === 'merge'))
    return approveProposal(ctx, actor, { ...item, keep: KEEP_BOTH })
  const copies = kind === 'promote' ? [now.learning, ...now.others] : now.others
  const [lost] = kind === 'conflict' ? [] : switchedOffBy(wordingOf(now).content, copies)
  if (!lost) return approveProposal(ctx, actor, item)
  throw new Refusal('invalid', {
    de: `Damit würde „${lost.slug}“ den Agenten nicht mehr aufhalten. Entscheide darüber einzeln.`,
    en: `This would switch off "${lost.slug}". Decide it on its own.`,
  })
}

/** As its author, and then as a reviewer. It publishes this learning alone and archives no look-alike. */
async function approveLearning(
  ctx: Context,
  actor: Actor,
  { id, revisionId }: SeenLearning,
): Promise<ChangeOutcome> {
  let learning = await findLearning(ctx, actor, id)
  if (!isActive(learning) || learning.audience === 'team') return 'ignored'
  if (learning.revisionId !== revisionId) {
    throw new Refusal('stale', {
      de: `„${learning.slug}“ hat sich inzwischen geändert. Lies es noch einmal.`,
      en: `"${learning.slug}" has changed meanwhile. Read it again.`,
    })
  }
  if (isAuthor(actor, learning) && learning.verdict !== 'approved') {
    for (const change of approveAsAuthor(learning, clockOf(ctx)))
      learning = (await requestChange({ ctx, actor, learning }, change)).learning
    if (learning.audience === 'team') return 'applied'
  }
  const grouped = await publicationAsItReads(ctx, learning)
  if (!reviews(actor) || (await approvalProblem(ctx, requireRole(actor, 'reviewer'), grouped)))
    return 'proposed'
  const { proposal } = grouped
  const alone = { ...grouped, proposal: { ...proposal, leadId: null } }
  await saveProposal(ctx, alone)
  await regroup(ctx, proposal.id, null)
  await approveProposal(ctx, actor, { id: proposal.id, seen: seenHash(alone) })
  if (proposal.leadId) await refresh(ctx, proposal.leadId)
  return 'applied'
}
