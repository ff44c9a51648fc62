import type { Learning } from '@/lib/domain/learning/learning'
import type { Named, Proposal, ProposalKind, Request } from '@/lib/domain/proposals/proposal'
import type { Context } from '@/lib/server/db/context'
import { caseOf, newProposal, rebased } from './cases'
import { insertProposals, openProposalsAbout, reveal, saveProposal } from './store'

/**
 * Asks the reviewers for something about one learning; call it inside a transaction. What has been
 * asked already is not asked again, but each new text is a proposal of its own unless it `replaces` one.
 */
export async function propose(
  ctx: Context,
  kind: ProposalKind,
  learning: Learning,
  { proposer, replaces, ...request }: Request & { proposer?: Named; replaces?: Proposal },
): Promise<Proposal> {
  if (replaces) {
    const proposal = await rebased(ctx, { ...replaces, ...request, kind }, learning)
    await saveProposal(ctx, caseOf(proposal, learning))
    return proposal
  }
  const asked = (await openProposalsAbout(ctx, [learning.id])).find(
    (open) =>
      open.kind === kind && !request.revision && open.move?.project === request.move?.project,
  )
  if (asked) return asked
  const made = { ...newProposal(ctx, kind, [learning], proposer), ...request }
  const proposal = await rebased(ctx, made, learning)
  await insertProposals(ctx, [caseOf(proposal, learning)])
  await reveal(ctx, learning.id)
  return proposal
}
