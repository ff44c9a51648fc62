// What the overview gives. Pages and client components may import this file.
import type { Rankings } from '@/lib/domain/effect/ranking'
import type { SessionCounts } from '@/lib/protocol/sync-terms'
import type { InboxItem } from '@/lib/server/proposals/views'
import type { SkillSummary } from '@/lib/server/skills/views'
import type { FacetValue } from '@/lib/server/storage/facet-names'

export const MEASURES = ['learned', 'applied', 'prevented', 'repeated'] as const
type Measure = (typeof MEASURES)[number]

/** `applied` is how often an agent was given a learning; the last two are what came of it. */
export interface Measures extends Record<Measure, number> {
  /** Deliveries whose outcome showed. */
  known: number
}

export interface Scope {
  /** A project's name, or GLOBAL. */
  project?: string
  topic?: string
}

/** Seven days. The last week ends today, so that it is never a stub beside the others. */
export interface Week extends Measures, SessionCounts {
  /** YYYY-MM-DD, in UTC. */
  from: string
  to: string
}

export interface Breakdown {
  /** The busiest first. */
  named: (Measures & { name: string })[]
  /** All that is not named, if there is any. */
  others: Measures | null
}

export interface FirstSteps {
  invited: boolean
  connected: boolean
}

export interface Overview {
  waiting: { count: number; first: (SkillSummary | InboxItem)[] }
  /** Only until the team has a learning that this person sees. */
  firstSteps: FirstSteps | null
  /** Oldest first. Sessions have no topic, so that filter leaves their counts alone. */
  weeks: Week[]
  breakdowns: Record<'project' | 'topic', Breakdown>
  choices: Record<'project' | 'topic', FacetValue[]>
  rankings: Rankings
}
