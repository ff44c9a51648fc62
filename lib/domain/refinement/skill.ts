// What is known about one skill. A laptop and the server keep the same record, by the same rules.
import type { Named } from '@/lib/domain/proposals/proposal'

export const CORRECTION_TYPES = ['rewrite', 'addition', 'removal'] as const
export type CorrectionType = (typeof CORRECTION_TYPES)[number]

export const DRAFTERS = ['lehrgeld', 'agent', 'person'] as const

export const MAX_CORRECTIONS = 1000
export const MAX_LINKED = 50

export interface Correction {
  id: string
  sessionId: string
  type: CorrectionType
  at: string
  /** What the user said, redacted. It never leaves the laptop. */
  note?: string
  /** The file that the user changed. It never leaves the laptop. */
  file?: string
}

/** From one text to another. */
export interface Edit {
  id: string
  base: string
  content: string
  changePercent: number
  /** The learnings that graduate once it is written, if their lines are still in it. */
  graduating: string[]
}

/** Every edit gives it a new id, so a decision that names the id is bound to the text. */
export interface SkillProposal extends Edit {
  drafter: (typeof DRAFTERS)[number]
  author: Named | null
  /** The people whose earlier proposals were merged into it. */
  coauthorIds?: string[]
  /** By person, the text that their laptop last offered. Their next offer is an edit of it. */
  offered?: Record<string, string>
  /** The learnings whose words it holds. */
  learningIds: string[]
  createdAt: string
}

/** Decided by a person, and on its way into the file. */
export interface Approved extends Edit {
  /** How many corrections it rests on. */
  corrections: number
  /** For a rollback, the number of the version that comes back. */
  restores: number | null
  by: string | null
  at: string
}

/** The last decision, with all that it used up. */
export interface Decision extends Pick<Skill, 'text' | 'proposal' | 'corrections' | 'learningIds'> {
  id: string
  state: 'approved' | 'dismissed'
  by: string | null
  reason: string | null
  at: string
}

/** Versions are numbered from 1. A `found` one was written by someone else than Lehrgeld. */
export interface Version extends Pick<Skill, 'uses' | 'corrected'> {
  id: string
  kind: 'found' | 'refined' | 'rolledBack'
  content: string
  changePercent: number
  restores: number | null
  graduated: string[]
  by: string | null
  at: string
}

export interface SkillState {
  name: string
  /** As last read. The server has it only while the skill is up for refinement. */
  text: string | null
  /** The evidence that is not used up. */
  corrections: Correction[]
  usedIds: string[]
  /** The learnings that came from that evidence. */
  learningIds: string[]
  proposal: SkillProposal | null
  approved: Approved | null
  refinedAt: string | null
  /** How often it was used and corrected, in all. */
  uses: number
  corrected: number
}

export interface Skill extends SkillState {
  decision: Decision | null
  versions: Version[]
}

export function newSkill(name: string): Skill {
  return {
    name,
    text: null,
    corrections: [],
    usedIds: [],
    learningIds: [],
    proposal: null,
    approved: null,
    refinedAt: null,
    uses: 0,
    corrected: 0,
    decision: null,
    versions: [],
  }
}

/** One correction counts once, however often it arrives. */
export function withCorrections(skill: Skill, given: Correction[]): Skill {
  const known = new Set([...skill.usedIds, ...skill.corrections.map(({ id }) => id)])
  const fresh = given.filter(({ id }) => !known.has(id) && known.add(id))
  return {
    ...skill,
    corrections: [...skill.corrections, ...fresh].slice(-MAX_CORRECTIONS),
    corrected: skill.corrected + fresh.length,
  }
}

export function withLearnings(skill: Skill, ids: string[]): Skill {
  return { ...skill, learningIds: [...new Set([...skill.learningIds, ...ids])].slice(-MAX_LINKED) }
}

/**
 * For a purge: removes drafts that quote the learning. Text already written to the repository
 * stays.
 */
export function withoutLearning(skill: Skill, learningId: string): Skill {
  const { proposal, approved, decision, learningIds } = skill
  const holds = (draft?: SkillProposal | null) => draft?.learningIds.includes(learningId) ?? false
  const isDecided = holds(decision?.proposal)
  return {
    ...skill,
    learningIds: learningIds.filter((id) => id !== learningId),
    proposal: holds(proposal) ? null : proposal,
    approved: isDecided && approved?.id === decision?.id ? null : approved,
    decision: isDecided ? null : decision,
  }
}
