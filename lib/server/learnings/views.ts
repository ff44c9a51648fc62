// What the operations on learnings take and give. Pages and client components may import this file.
import type { Step } from '@/lib/domain/confidence/events'
import type { Language } from '@/lib/domain/content/content'
import type { Problem } from '@/lib/domain/content/style'
import type { Flaw } from '@/lib/domain/effect/flaws'
import type { Patterns } from '@/lib/domain/instructions/derive-triggers'
import type { Learning, Revision } from '@/lib/domain/learning/learning'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import type { Facet, FacetValue, Filters, Total } from '@/lib/server/storage/facet-names'

/** What "select all" takes from a list. */
export const MAX_SELECTED = 1000

/** The first is the usual one. */
export const LEARNING_SORTS = [
  'newest',
  'oldest',
  'changed',
  'rule',
  'strongest',
  'weakest',
] as const

export interface LearningQuery {
  query?: string
  filters?: Filters
  /** One of LEARNING_SORTS. */
  sort?: string
  /** The language in which rules are sorted. */
  language?: Language
  /** Pages the newest first. */
  before?: number
  /** Pages any other order, from 1. */
  page?: number
}

export interface LearningList {
  learnings: Learning[]
  total: Total
  facets: Record<Facet, FacetValue[]>
  hasMore: boolean
  /** The next page's `before`, if the newest come first. */
  older: number | null
}

/** `now` takes effect at once; `propose` goes to the inbox. */
export type Way = 'now' | 'propose'

export interface LearningDetail {
  learning: Learning
  /** Oldest first, as are the steps. */
  revisions: Revision[]
  steps: Step[]
  /** Newest first; a member gets their own. */
  proposals: Proposal[]
  conflicts: Learning[]
  supersedes: Learning[]
  supersededBy: Learning | null
  /** `null` where it does not apply. */
  may: { edit: Way | null; end: Way | null; restore: Way | null; demote: boolean; purge: boolean }
}

/** A text for the editor, and what `editLearning` needs to know of where it came from. */
export interface Editable {
  start: Wording
  /** Where `start` comes from. */
  subject: { ref: string } | { proposalId: string }
  /** `continues` is the hash of the person's own waiting edit, which the new one replaces. */
  base: { ref: string; baseRevisionId: string; continues?: string }
}

export interface Check {
  problems: Problem[]
  /** Warnings: unlike problems, they do not keep it from being saved. */
  flaws: Flaw[]
  /** Triggers from the rule's own words, as long as it has none. */
  suggested?: Patterns
  /** A new learning is refused if there is one. */
  duplicate: Learning | null
  /** Only its mistake is alike, so the new learning can be saved anyway. */
  mayForce: boolean
  conflicts: Learning[]
  /** Secrets or personal data were found, and will not be stored. */
  /** The places as they will be stored. */
  redacted: string[]
}

export type ChangeOutcome = 'applied' | 'ignored' | 'proposed' | 'conflict'

export interface Saved {
  outcome: ChangeOutcome
  /** As it now stands: unchanged if the change became a proposal. */
  learning: Learning
  proposalId: string | null
}
