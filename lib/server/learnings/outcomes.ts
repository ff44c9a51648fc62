import type { Change } from '@/lib/domain/learning/changes'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Proposal, ProposalKind, Request as Asked } from '@/lib/domain/proposals/proposal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import type { Context } from '@/lib/server/db/context'
import { propose } from '@/lib/server/proposals/propose'
import { isAuthor } from '@/lib/server/storage/readers'
import { changeLearning } from './change'
import type { Saved } from './views'

/** Someone wants to change a learning that they may see. */
export interface Request {
  ctx: Context
  actor: Actor
  learning: Learning
  /** Their waiting edit, which the new text replaces. */
  continues?: Proposal
}

const AUDITED: Partial<Record<Change['kind'], string>> = {
  revise: 'edited',
  move: 'moved',
  restore: 'restored',
}

export function ignored({ learning }: Request): Saved {
  return { outcome: 'ignored', learning, proposalId: null }
}

export async function applied(request: Request, change: Change): Promise<Saved> {
  const { ctx, actor, learning: before } = request
  const learning = await changeLearning(ctx, before, [change])
  if (learning === before) return ignored(request)
  const verb = change.kind === 'end' ? change.end.status : AUDITED[change.kind]
  if (verb && (learning.audience === 'team' || !isAuthor(actor, learning))) {
    await recordAudit(ctx, actor, { action: `learning.${verb}`, subjectId: learning.id })
  }
  return { outcome: 'applied', learning, proposalId: null }
}

export async function proposed(
  { ctx, actor, learning }: Request,
  kind: ProposalKind,
  asked: Asked = {},
  replaces?: Proposal,
): Promise<Saved> {
  const { id, name } = requireMember(actor)
  const proposal = await propose(ctx, kind, learning, {
    ...asked,
    proposer: { id, name },
    replaces,
  })
  const outcome = proposal.kind === 'edit-conflict' ? 'conflict' : 'proposed'
  return { outcome, learning, proposalId: proposal.id }
}
