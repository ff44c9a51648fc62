import { flawsOf } from '@/lib/domain/effect/flaws'
import { successorOf, type Learning } from '@/lib/domain/learning/learning'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import { standingRejections, type Closed } from '@/lib/domain/proposals/proposal'
import type { Sentence } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { HAS_OWN_REVIEWERS, reviewsIn } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { itemsFor } from '@/lib/server/proposals/items'
import { findProposal, GROUPED, unknownProposal } from '@/lib/server/proposals/open-case'
import { approvalProblem } from '@/lib/server/proposals/permission'
import { teamReplay } from '@/lib/server/proposals/replays'
import { followersOf, projectsOf, proposalsAbout } from '@/lib/server/proposals/store'
import type { InboxItem } from '@/lib/server/proposals/views'
import { clashesOf, putsTextInForce } from '@/lib/server/proposals/wording'
import { findWritten } from '@/lib/server/storage/history'
import { neighboursOf } from '@/lib/server/storage/neighbours'
import { loadStored } from '@/lib/server/storage/read'
import { reviews, visibleTo } from '@/lib/server/storage/readers'
import { commentsOn } from './comments'
import { learningsAsLeft } from './undo'
import type { ProposalDetail, Trial } from './views'

const ONLY_REVIEWERS: Sentence = {
  de: 'Darüber entscheidet ein Reviewer. Du kannst den Vorschlag kommentieren.',
  en: 'A reviewer decides this. You can comment on it.',
}

export async function getProposal(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<ProposalDetail> {
  requireRole(actor, 'member')
  const stored = await findProposal(ctx, actor, input.id)
  const [item] = await itemsFor(ctx, actor, [stored])
  if (!item) throw unknownProposal()
  const { proposal, record } = stored
  const isOpen = proposal.state === 'open'
  const decides = isReviewerOf(actor, item) && !proposal.leadId
  const whyNot = isOpen ? await whyNotApprove(ctx, actor, item) : null
  const followers = reviews(actor) ? await followersOf(ctx, [proposal.id]) : []
  const base = await findWritten(ctx, item.learning.id, proposal.revision?.parentId)
  return {
    ...item,
    ...(isOpen ? await neighbours(ctx, actor, item) : { similar: [], conflicting: [] }),
    successor: await successorIn(ctx, actor, item),
    rejections: isOpen ? await rejectionsOf(ctx, actor, item) : [],
    base: base?.content ?? null,
    clashes: isOpen ? clashesOf(item) : [],
    trial: await trialOf(ctx, item),
    comments: await commentsOn(
      ctx,
      [proposal, ...followers].map(({ id }) => id),
    ),
    may: {
      approve: isOpen && !whyNot,
      edit: isOpen && decides && putsTextInForce(item),
      reject: isOpen && decides,
      undo: decides && record !== null && (await learningsAsLeft(ctx, record)) !== null,
    },
    whyNot,
  }
}

function isReviewerOf(actor: Actor, item: InboxItem): boolean {
  return projectsOf(item).every((project) => reviewsIn(actor, project))
}

async function successorIn(ctx: Context, actor: Actor, { learning }: InboxItem) {
  const id = successorOf(learning)
  return (id && visibleTo(actor, await loadStored(ctx, [id]))[0]) || null
}

async function rejectionsOf(ctx: Context, actor: Actor, item: InboxItem): Promise<Closed[]> {
  const { id: personId } = requireRole(actor, 'member')
  const ids = [item.learning, ...item.others].map(({ id }) => id)
  const earlier = (await proposalsAbout(ctx, ids)).filter(
    ({ kind, proposer }) =>
      kind === item.proposal.kind && (reviews(actor) || proposer?.id === personId),
  )
  // A group's head and its members hold one and the same rejection.
  const rejections = standingRejections(earlier.reverse())
  return [...new Map(rejections.map((each) => [`${each.at} ${each.reason}`, each])).values()]
}

async function whyNotApprove(
  ctx: Context,
  actor: Actor,
  item: InboxItem,
): Promise<Sentence | null> {
  if (!reviews(actor)) return ONLY_REVIEWERS
  if (!isReviewerOf(actor, item)) return HAS_OWN_REVIEWERS
  if (item.proposal.leadId) return GROUPED
  return approvalProblem(ctx, requireRole(actor, 'reviewer'), item)
}

async function neighbours(ctx: Context, actor: Actor, item: InboxItem) {
  const { similar, conflicting } = await neighboursOf(ctx, actor, {
    ...item.learning,
    ...item.proposed,
  })
  const isNew = ({ id }: Learning): boolean => !item.others.some((other) => other.id === id)
  const isMergeable = (target: Learning): boolean =>
    reviews(actor) && item.proposal.kind === 'publish' && !mergeProblem(target, item.learning)
  return {
    similar: similar
      .filter(isNew)
      .map((learning) => ({ learning, mergeable: isMergeable(learning) })),
    conflicting: conflicting.filter(isNew),
  }
}

/** For a caller that has checked who may see the item. */
export async function trialOf(ctx: Context, item: InboxItem): Promise<Trial> {
  const { proposal, learning, proposed, others } = item
  const putsInForce = proposal.state === 'open' && putsTextInForce(item)
  const choices = putsInForce ? [{ ...learning, ...proposed }, ...others] : []
  return {
    replay: await teamReplay(ctx, item),
    flaws: Object.fromEntries(choices.map(({ id, content }) => [id, flawsOf(content)])),
  }
}
