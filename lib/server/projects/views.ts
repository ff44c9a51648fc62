// What the operations on projects give. Pages and client components may import this file.
import type { Learning } from '@/lib/domain/learning/learning'
import type { InboxItem } from '@/lib/server/proposals/views'

export interface ProjectSummary {
  name: string
  /** Active learnings that this person sees. */
  learnings: number
  /** Proposals in the queue; 0 for members. */
  waiting: number
}

/** One rule that several projects have learned. */
export interface RecurringRule {
  id: string
  /** Each project's own wording: active ones, or those that `global` replaced. The one that is offered is first. */
  copies: Learning[]
  /** The global rule that it has become. */
  global: Learning | null
  /** The open proposal to make it global. */
  proposalId: string | null
  /** That proposal, with what a reviewer has chosen or reworded. */
  waiting: InboxItem | null
  /** Pass it to `promoteRule`. */
  seen: string
}

export interface RuleGrid {
  /** The columns: projects that have any of these rules, those with most first. */
  projects: string[]
  rules: RecurringRule[]
  /** The next page's `before`. */
  older: string | null
}
