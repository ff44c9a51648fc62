// What the operations on skills take and give. Pages and client components may import this file.
import type { Learning } from '@/lib/domain/learning/learning'
import type { Merged } from '@/lib/domain/merge-fields'
import type { Breach } from '@/lib/domain/refinement/check'
import type { RefinementEffect } from '@/lib/domain/refinement/history'
import type { Limits } from '@/lib/domain/refinement/limits'
import type { Skill } from '@/lib/domain/refinement/skill'
import type { Sentence } from '@/lib/domain/refusal'

/** Most urgent first. `ready` has the evidence but no draft; `held` has a draft that a limit stops. */
export const STAGES = ['proposed', 'held', 'ready', 'approved', 'collecting', 'resting'] as const
export type Stage = (typeof STAGES)[number]

export interface SkillSummary extends SeenSkill {
  project: string
  name: string
  stage: Stage
  corrections: number
  changePercent: number | null
  cooldownUntil: string | null
  limits: Limits
  /** When the last decision was made. Only the list of decided ones is sure to have it. */
  decidedAt: string | null
}

export interface Claim {
  deviceId: string
  by: string
  until: string
}

export interface SkillDetail extends SkillSummary {
  skill: Skill
  /** What stands against approving the proposal, writing the approved change, or drafting one. */
  breaches: Breach[]
  claimedBy: string | null
  learnings: Learning[]
  /** The ids of those that were to graduate, and whose lines the change no longer holds. */
  editedOut: string[]
  driftPercent: number
  effect: RefinementEffect | null
  cooldownDaysLeft: number
  may: Record<'approve' | 'dismiss' | 'write' | 'askModel' | 'undo' | 'rollBack', boolean>
  /** Why this person may not approve what others could. */
  whyNot: Sentence | null
}

export interface SeenSkill {
  id: string
  /** The id of the proposal that was shown; `null` if none was. */
  seen: string | null
}

/** A draft merged with the text that is `latest`, in the proposal `seen`. */
export interface RebasedDraft extends Merged<string>, Pick<SeenSkill, 'seen'> {
  latest: string
}

export interface Measure {
  changePercent: number
  breaches: Breach[]
}

export interface LimitsInput {
  /** `null` for the team. */
  project: string | null
  /** An empty value sets no limit of its own. */
  values: Record<string, unknown>
  /** The values that the form showed. Only those that differ from them are changed. */
  shown?: Partial<Limits>
}

export interface AffectedSkill extends Pick<SkillSummary, 'id' | 'name' | 'project'> {
  /** None if the new limits would let it through. */
  breaches: Breach[]
}

export function skillPath({ id }: { id: string }): string {
  return `/skills/${id}`
}
