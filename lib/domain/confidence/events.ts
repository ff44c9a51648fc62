export const EVENT_KINDS = [
  'approved',
  'rejected',
  'helped',
  'failed',
  'observed',
  'recurred',
  'decayed',
  'faded',
  'shown',
  'followed',
  'repeated',
  'blocked',
  'overridden',
] as const
export type EventKind = (typeof EVENT_KINDS)[number]

export const MAX_TIMES = 10_000

/** Stands for the learning's author, who can give a verdict before having any account. */
export const THE_AUTHOR = 'author'

/** Something that happened to a learning. Counts and confidence are folded from these. */
export interface LearningEvent {
  id: string
  kind: EventKind
  at: string
  /**
   * For helped and failed: the size of the step, if not the usual one. For observed: the minimum
   * confidence.
   */
  points?: number
  /** approved, rejected: who decided (a user's id or THE_AUTHOR), and on which revision. */
  person?: string
  revisionId?: string
  /** approved, rejected: takes that verdict back. */
  undo?: boolean
  /** shown: how much context the delivery took. */
  tokens?: number
  /** followed, repeated: counted, but this session has already moved the confidence. */
  countOnly?: boolean
  /** helped, failed: a person set the confidence in a file, so no attempt is counted. */
  adjusted?: boolean
  /** How many like events it stands for, if several. `tokens` is then their sum. */
  times?: number
}

/** How many steps a timeline keeps. Older steps remain only as totals in the tally. */
export const STEPS_KEPT = 200

/** One line of a confidence timeline. */
export interface Step {
  id: string
  /** `undone`: a reviewer took a decision back. */
  kind: EventKind | 'restored' | 'undone'
  at: string
  before: number
  after: number
  /** As in the event. It is no kind of its own, since release 0.1.0 reads only the kinds above. */
  adjusted?: boolean
}
