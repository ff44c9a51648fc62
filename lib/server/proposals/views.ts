// What the operations on proposals take and give. Pages and client components may import this file.
import type { DisplayType } from '@/lib/domain/content/display-type'
import type { ReplayCounts } from '@/lib/domain/effect/replay'
import type { Learning } from '@/lib/domain/learning/learning'
import type { ApprovalKind } from '@/lib/domain/proposals/outcome'
import type { Proposal, ProposalKind } from '@/lib/domain/proposals/proposal'
import type { Wording } from './kinds/kind'

/** The kind under which the inbox lists a proposal to refine a skill. */
export const REFINE = 'refine'

export function proposalPath({ id }: { id: string }): string {
  return `/inbox?id=${id}`
}

export interface InboxItem {
  proposal: Proposal
  /** Stands for all that is shown here. A decision passes it back, and is refused if it is stale. */
  seen: string
  /** Its subject as it stands, or as it stood when the decision was made. */
  learning: Learning
  /** What approving puts in force; compare it with `learning` for the change. */
  proposed: Wording
  /** The grouped duplicates (publish, merge), the opposite rules (conflict), the other copies (promote). */
  others: Learning[]
}

/** A field that two people changed in different ways, and the text that approving would replace. */
export interface Clash {
  field: string
  overwritten: string
}

/** What a reviewer decides on. */
export interface Seen {
  id: string
  seen: string
}

export interface Approval extends Seen {
  /** Edit and approve: a patch on the proposed content, as `editLearning` takes it. */
  patch?: unknown
  /**
   * A learning's id. In a conflict it is required: the rule that stays. Among duplicates and copies:
   * the one whose wording is used, if not the subject's. KEEP_BOTH keeps all opposites or duplicates.
   */
  keep?: string
  /** For a promotion: the type of the copies whose triggers it takes, if not the strictest. */
  type?: DisplayType
}

/** Tells a person what a reviewer decided about their proposal or their rule. */
export interface Notice {
  id: string
  personId: string
  /** For a skill's proposal it is null, and `slug` is the skill's name. */
  learningId: string | null
  skillId?: string
  slug: string
  project: string | null
  proposalKind: ProposalKind | typeof REFINE
  /** Absent if the reviewer said no. */
  approval?: ApprovalKind
  reason: string
  /** In a contradiction: the rule that was kept instead. */
  kept?: { id: string; slug: string }
  by: string
  at: string
}

export interface TeamReplay extends ReplayCounts {
  machines: number
}
