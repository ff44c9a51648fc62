import { successorOf, type Learning } from '@/lib/domain/learning/learning'
import type { Proposal, ProposalState } from './proposal'

export type ProposalOutcome = ProposalState | 'merged' | 'kept_apart' | 'settled' | 'retired'

/** What became of a proposal, in the word that a person would use. `subject` is as the decision left it. */
export function outcomeOf({ kind, state, closed }: Proposal, subject: Learning): ProposalOutcome {
  if (state === 'open' || state === 'withdrawn') return state
  if (state === 'rejected')
    return kind === 'merge' || kind === 'promote' || kind === 'conflict' ? 'kept_apart' : state
  if (kind === 'conflict') return closed?.keptApart ? 'kept_apart' : 'settled'
  if (kind === 'merge' || (kind === 'publish' && successorOf(subject))) return 'merged'
  return kind === 'retire' ? 'retired' : state
}

/** How a yes is told. `changed` and `retired` are for a rule's author, when someone else proposed it. */
export const APPROVAL_KINDS = ['published', 'merged', 'approved', 'changed', 'retired'] as const
export type ApprovalKind = (typeof APPROVAL_KINDS)[number]
