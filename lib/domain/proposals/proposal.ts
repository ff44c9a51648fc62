import type { Effect } from '@/lib/domain/confidence/tally'
import type { Content } from '@/lib/domain/content/content'
import type { DisplayType } from '@/lib/domain/content/display-type'
import type { End, Revision } from '@/lib/domain/learning/learning'
import type { Merged } from '@/lib/domain/merge-fields'

export const PROPOSAL_KINDS = [
  'publish',
  'edit',
  'edit-conflict',
  'merge',
  'conflict',
  'promote',
  'harden',
  'soften',
  'retire',
  'restore',
] as const
export type ProposalKind = (typeof PROPOSAL_KINDS)[number]

/** A proposal is withdrawn when events make it pointless, such as its learning being archived. */
export type ProposalState = 'open' | 'approved' | 'rejected' | 'withdrawn'

/** Why Lehrgeld itself proposes to harden, soften or retire a learning. */
export interface Evidence {
  cause: 'repeated' | 'ignored' | 'overridden' | 'failed' | 'never-fired' | 'unused' | 'paths-gone'
  /** The counts when it was proposed. */
  effect: Effect
  /** The counts to ignore, because they came before the last change or the last rejection. */
  spent?: Effect
  idleDays?: number
}

/** What is asked for, beyond what the kind says. */
export interface Request {
  /** edit, edit-conflict: the new text. */
  revision?: Revision
  /** edit: the new scope. */
  move?: { project: string | null }
  /** harden: how far. */
  hardenTo?: 'hold' | 'guard'
  /** retire: archived or graduated. */
  end?: End
  evidence?: Evidence
}

export interface Named {
  id: string
  name: string
}

/** A reviewer's wording that waits for another reviewer. */
export interface Amendment {
  content: Content
  /** The hash of the content that it stands in for. */
  replaces: string
  /** That content, for merging later edits. Release 0.1.0 stored none; such an amendment lapses. */
  base?: Content
  writerIds: string[]
}

/** One kind of thing for every decision. */
export interface Proposal extends Request {
  id: string
  kind: ProposalKind
  state: ProposalState
  /** The first is its subject; in a merge, the one that stays. */
  learningIds: string[]
  /** `null` when Lehrgeld noticed it. */
  proposer: Named | null
  /**
   * The id of the group's head: the proposal about the same rule that represents this one in the
   * queue.
   */
  leadId: string | null
  amendment?: Amendment
  /** edit, edit-conflict: `revision` merged with what has changed in the learning since its base. */
  merged?: Merged<Content>
  /**
   * promote: a reviewer has chosen the subject's wording, and perhaps a type other than the
   * strictest. It waits for another reviewer.
   */
  choice?: { by: Named; type?: DisplayType }
  createdAt: string
  closed: Closed | null
}

export interface Closed {
  at: string
  by: Named | null
  reason: string | null
  /** The look-alikes or opposites that the reviewer kept side by side. */
  keptApart?: string[]
}

export function isDecided({ state }: Proposal): boolean {
  return state === 'approved' || state === 'rejected'
}

/** The rejections with a reason that no approval of the same kind has followed. Newest first, as given. */
export function standingRejections(proposals: Proposal[]): Closed[] {
  return proposals.flatMap(({ kind, state, closed }, index) => {
    const isOvertaken = proposals
      .slice(0, index)
      .some((later) => later.kind === kind && later.state === 'approved')
    return state === 'rejected' && closed?.reason && !isOvertaken ? [closed] : []
  })
}
