import type { Proposal } from '@/lib/domain/proposals/proposal'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { hiddenFrom, requireReviewerIn } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { reviews } from '@/lib/server/storage/readers'
import { loadCases, seenHash } from './cases'
import { itemsFor } from './items'
import type { Case } from './kinds/kind'
import { loadProposal, projectsOf, type DecisionRecord } from './store'
import type { Seen } from './views'

export const GROUPED: Sentence = {
  de: 'Dieser Vorschlag gehört zu einer Gruppe gleicher Learnings. Entscheide im Eingang über die Gruppe.',
  en: 'This proposal is grouped with its duplicates. Decide on the group in the inbox.',
}

/** Reviewers see every proposal and members their own, in the projects that they may see. */
export async function findProposal(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<{ proposal: Proposal; record: DecisionRecord | null }> {
  const person = requireMember(actor)
  const found = await loadProposal(ctx, id)
  if (!found || !(reviews(actor) || found.proposal.proposer?.id === person.id))
    throw unknownProposal()
  const isHidden =
    hiddenFrom(actor).length > 0 && (await itemsFor(ctx, actor, [found])).length === 0
  if (isHidden) throw unknownProposal()
  return found
}

export function unknownProposal(): Refusal {
  return new Refusal('not_found', {
    de: 'Diesen Vorschlag gibt es nicht, oder er ist nicht von dir.',
    en: 'There is no such proposal, or it is not yours.',
  })
}

/** The open proposal, provided that it is still exactly what the reviewer saw. */
export async function caseAsSeen(ctx: Context, actor: Actor, { id, seen }: Seen): Promise<Case> {
  const { proposal } = await findProposal(ctx, actor, id)
  const by = proposal.closed?.by?.name
  if (proposal.state !== 'open') {
    throw new Refusal('stale', {
      de: by
        ? `Darüber hat ${by} schon entschieden.`
        : 'Dieser Vorschlag hat sich inzwischen erledigt.',
      en: by ? `${by} has already decided this.` : 'This proposal no longer needs a decision.',
    })
  }
  if (proposal.leadId) throw new Refusal('stale', GROUPED)
  const [now] = await loadCases(ctx, [proposal])
  if (now) requireReviewerIn(actor, projectsOf(now))
  if (now && seenHash(now) === seen) return now
  throw new Refusal('stale', {
    de: 'Der Vorschlag hat sich geändert, während du ihn gelesen hast. Nichts wurde entschieden; lies ihn noch einmal.',
    en: 'The proposal changed while you were reading it. Nothing was decided; read it again.',
  })
}
