import type { Content } from '@/lib/domain/content/content'
import type { Clock } from '@/lib/domain/ids'
import type { Change } from '@/lib/domain/learning/changes'
import type { Audience, Learning } from '@/lib/domain/learning/learning'
import type { Update } from '@/lib/domain/proposals/merge'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { ActingPerson } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'

/** A proposal with the learnings that it is about. */
export interface Case {
  proposal: Proposal
  learning: Learning
  others: Learning[]
}

/** A decision being made. What goes through its methods is noted, so that it can be undone. */
export interface Decision extends Case {
  ctx: Context
  clock: Clock
  reviewer: ActingPerson
  /** With the reviewer's edits. */
  wording: Wording
  /** Who wrote that wording. */
  writerIds: string[]
  /** The reviewer keeps the others too, each as a rule of its own. */
  keepsAll: boolean
  change(learning: Learning, changes: Change[], audience?: Audience): Promise<Learning>
  update(updates: Update[]): Promise<void>
  create(learning: Learning): Promise<void>
  /** Says that `learning` gave way to `kept`. */
  tellAuthor(learning: Learning, kept: Learning): Promise<void>
}

/** One kind of proposal. Undo puts back whatever a decision changed; `undo` is for the rest. */
export interface Kind {
  /** Its place in the queue, before what the learning itself adds. */
  value: number
  /** It shows an unpublished learning to the reviewers. */
  reveals?: true
  /** All its learnings are equal, so `keep` may name any of them as the subject. */
  amongEquals?: true
  /** Whether there is still something to decide. If not, the proposal is withdrawn. */
  stands(now: Case): boolean
  /** Whether one of the other learnings still belongs to it. */
  concerns?(other: Learning, subject: Learning): boolean
  /** For kinds that put text in force. It can be edited, and may need a second person. */
  wording?(now: Case): Wording
  /** The learnings that the wording comes from, if more than the subject. */
  sources?(now: Case): Learning[]
  approve(decision: Decision): Promise<unknown>
  reject?(decision: Decision): Promise<unknown>
  /** What becomes of a learning that the decision created. */
  undo?(created: Learning, decided: Case, clock: Clock): Change[]
}

/** `keep` for look-alikes or opposites of which none gives way. */
export const KEEP_BOTH = 'both'

/** Text and scope, as they would be in force. */
export interface Wording {
  content: Content
  project: string | null
}
