// What the operations on projects give. Pages and client components may import this file.
import type { Learning } from '@/lib/domain/learning/learning'
import type { Role } from '@/lib/domain/team/roles'
import type { InboxItem } from '@/lib/server/proposals/views'

export interface ProjectSummary {
  id: string
  name: string
  restricted: boolean
  /** Active learnings that this person sees. */
  learnings: number
  /** Proposals in the queue; 0 for members. */
  waiting: number
}

export interface ProjectPerson {
  id: string
  name: string
  /** Only for admins. */
  email: string | null
  role: Role
  isMember: boolean
  isReviewer: boolean
}

export interface ProjectDetail extends ProjectSummary {
  aliases: string[]
  /** Those whom the project names; for an admin, everyone who could be named. */
  people: ProjectPerson[]
  /** For an admin: the projects that it could be merged into. */
  others: ProjectSummary[]
  mayChange: boolean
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
