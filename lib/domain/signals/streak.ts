// Corrections in a row about one unsolved problem.
import type { Signal } from './classify'
import { clausesOf, type Clause, type Role } from './clauses'
import { moodOf } from './readings'
import { sharedTerms, subjectOf } from './subject'

export interface Streak {
  corrections: number
  /** The terms of its prompts, the latest last. */
  subject: string[]
  /** Answers and questions since its latest correction. */
  asides: number
}

export type Escalation = 'rubber-duck' | 'unsticker'

/** A streak passes each number once, so each piece of advice is given once. */
const ESCALATIONS: Partial<Record<number, Escalation>> = { 3: 'rubber-duck', 5: 'unsticker' }
const MAX_ASIDES = 2
const MAX_TERMS = 60
/** With fewer terms, a prompt says too little to be about something else. */
const MIN_TERMS_OF_NEW_SUBJECT = 2
/** Two problems in one project share a few terms anyway. */
const MAX_CHANCE_OVERLAP = 0.2
const POINTS_BACK: Role[] = ['still', 'again', 'same', 'unchanged', 'redo', 'undo']

export function escalationFor(streak: Streak | null): Escalation | undefined {
  return streak?.asides === 0 ? ESCALATIONS[streak.corrections] : undefined
}

/**
 * The streak after one more prompt, of which `said` is the user's own words. It is `null` once the
 * problem is solved or the user has moved on.
 */
export function nextStreak(streak: Streak | null, signal: Signal, said: string): Streak | null {
  if (signal === 'success' || (signal === 'neither' && !streak)) return null
  const terms = subjectOf(said)
  if (!streak) return { corrections: 1, subject: terms, asides: 0 }
  const clauses = clausesOf(said)
  const isRelated = !isNewSubject(streak, terms)
  const subject = [...new Set([...streak.subject, ...terms])].slice(-MAX_TERMS)
  if (signal === 'neither') {
    const stays = isRelated && streak.asides < MAX_ASIDES && !clauses.some(isTask)
    return stays ? { ...streak, subject, asides: streak.asides + 1 } : null
  }
  return isRelated || clauses.some(pointsBack)
    ? { corrections: streak.corrections + 1, subject, asides: 0 }
    : { corrections: 1, subject: terms, asides: 0 }
}

function isNewSubject({ subject }: Streak, terms: string[]): boolean {
  const areBothNamed = Math.min(subject.length, terms.length) >= MIN_TERMS_OF_NEW_SUBJECT
  return areBothNamed && sharedTerms(terms, subject) <= terms.length * MAX_CHANCE_OVERLAP
}

function pointsBack({ roles }: Clause): boolean {
  return roles.some((role) => POINTS_BACK.includes(role))
}

function isTask(clause: Clause): boolean {
  const mood = moodOf(clause)
  return mood === 'request' || (mood === 'question' && clause.roles.includes('task'))
}
