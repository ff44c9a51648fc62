import { isActive, successorOf, type Learning } from '@/lib/domain/learning/learning'
import { canBeDemoted } from '@/lib/domain/proposals/promotion'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { itemsFor } from '@/lib/server/proposals/items'
import { proposalsAbout } from '@/lib/server/proposals/store'
import { historiesOf } from '@/lib/server/storage/history'
import { findLearning, loadStored, supersededBy } from '@/lib/server/storage/read'
import { reviews, visibleTo } from '@/lib/server/storage/readers'
import { wayToEdit, wayToEnd, wayToRestore } from './rights'
import type { LearningDetail } from './views'

/** A proposal about a global learning can also be about one of a hidden project. */
async function withoutHidden(
  ctx: Context,
  actor: Actor,
  proposals: Proposal[],
): Promise<Proposal[]> {
  if (hiddenFrom(actor).length === 0) return proposals
  const items = await itemsFor(
    ctx,
    actor,
    proposals.map((proposal) => ({ proposal, record: null })),
  )
  return items.map(({ proposal }) => proposal)
}

export async function getLearning(
  ctx: Context,
  actor: Actor,
  input: { ref: string },
): Promise<LearningDetail> {
  const person = requireMember(actor)
  const learning = await findLearning(ctx, actor, input.ref)
  const { id } = learning
  const visible = async (ids: string[]): Promise<Learning[]> =>
    visibleTo(actor, await loadStored(ctx, ids))
  const history = (await historiesOf(ctx, [id])).get(id)
  const copies = await supersededBy(ctx, id)
  const successor = successorOf(learning)
  const proposals = (await withoutHidden(ctx, actor, await proposalsAbout(ctx, [id]))).filter(
    ({ state, proposer }) =>
      state !== 'withdrawn' && (reviews(actor) || proposer?.id === person.id),
  )
  const active = isActive(learning)
  return {
    learning,
    revisions: history?.revisions ?? [],
    steps: history?.steps ?? [],
    proposals: proposals.reverse(),
    conflicts: active ? (await visible(learning.conflictsWith)).filter(isActive) : [],
    supersedes: visibleTo(actor, copies),
    supersededBy: (successor && (await visible([successor]))[0]) || null,
    may: {
      edit: active ? await wayToEdit(ctx, actor, learning) : null,
      end: active ? await wayToEnd(ctx, actor, learning) : null,
      restore: active ? null : await wayToRestore(ctx, actor, learning),
      demote:
        reviews(actor) &&
        canBeDemoted(
          learning,
          copies.map((copy) => copy.learning),
        ),
      purge: reviews(actor) && person.role === 'admin',
    },
  }
}
