// What the inbox takes and gives. Pages and client components may import this file.
import type { Content } from '@/lib/domain/content/content'
import type { Flaw } from '@/lib/domain/effect/flaws'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Closed } from '@/lib/domain/proposals/proposal'
import type { Sentence } from '@/lib/domain/refusal'
import type { ChangeOutcome } from '@/lib/server/learnings/views'
import type { Clash, InboxItem, TeamReplay } from '@/lib/server/proposals/views'
import type { SkillSummary } from '@/lib/server/skills/views'
import type { FacetValue, Total } from '@/lib/server/storage/facet-names'

/** What one call of a bulk operation takes. A larger selection is sent in parts. */
export const MAX_AT_ONCE = 50

/** The first is the usual one. */
export const INBOX_SORTS = ['value', 'oldest', 'newest', 'project'] as const

export interface InboxQuery {
  kind?: string
  /** A project's name, or GLOBAL. */
  project?: string
  translation?: string
  /** Past decisions, latest first, instead of the queue. */
  decided?: boolean
  /** One of INBOX_SORTS, for the queue. */
  sort?: string
  /** From 1. */
  page?: number
}

export interface Inbox {
  /** They are few and rest on several corrections each, so they come before the first page. */
  skills: SkillSummary[]
  items: InboxItem[]
  total: Total
  hasMore: boolean
  /** Of the whole queue, whatever the filters. Empty for members, who see their own proposals only. */
  facets: Record<'kind' | 'project' | 'translation', FacetValue[]>
}

export interface Comment {
  id: number
  author: string
  text: string
  at: string
}

export interface ProposalDetail extends InboxItem {
  /** Edits: the text that the editor started from. */
  base: Content | null
  clashes: Clash[]
  /** Not among `others`. `mergeable` ones can be passed to `mergeProposal`. */
  similar: { learning: Learning; mergeable: boolean }[]
  conflicting: Learning[]
  /** The learning that a merge or a promotion put in the subject's place. */
  successor: Learning | null
  /** Why earlier proposals about it were rejected, newest first. */
  rejections: Closed[]
  trial: Trial
  comments: Comment[]
  may: { approve: boolean; edit: boolean; reject: boolean; undo: boolean }
  /** Why this person may not approve it, while it is open. */
  whyNot: Sentence | null
}

export interface BulkResult {
  id: string
  outcome: ChangeOutcome
  refused: Sentence | null
}

/** A learning as a list showed it. */
export interface SeenLearning {
  id: string
  revisionId: string
}

export type BulkChange =
  | { kind: 'approve' | 'restore' }
  | { kind: 'archive'; reason: string }
  | { kind: 'move'; project: string | null }
  | { kind: 'rescope'; appliesTo: string[] }

/** What is known about proposed triggers before anyone approves them. */
export interface Trial {
  /** `null` where nothing can be replayed. */
  replay: TeamReplay | null
  /** By the id of the learning whose wording would be used. */
  flaws: Record<string, Flaw[]>
}
