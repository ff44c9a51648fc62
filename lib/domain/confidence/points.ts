import type { Category } from '@/lib/domain/content/content'

/** Confidence is held as whole points from 0 to 100, and shown as 0.00 to 1.00. */
export const STARTING_POINTS: Record<Category, number> = {
  correction: 80,
  review: 70,
  gotcha: 70,
  design: 65,
  pivot: 60,
  debug: 60,
  error: 55,
  effectiveness: 50,
}

export const STEP = { approved: 20, rejected: -10, helped: 12, failed: -18, decayed: -10 } as const

export const THRESHOLD = {
  /** Recall at a prompt, a proven error fix, the team file, "high confidence". */
  high: 70,
  /** Triggers and session-start text, unless the setting `minConfidence` says otherwise. */
  trigger: 50,
  /** Where a rule seen in two projects is raised to. */
  recurring: 90,
  /** Below this a learning is archived once nobody has met it for a while. */
  weak: 30,
  /** Below this it is archived at once. */
  spent: 10,
} as const

export const IDLE_MONTHS_PER_DECAY = 6
export const UNSEEN_DAYS_UNTIL_ARCHIVED = 90

export function clampPoints(points: number): number {
  return Math.min(100, Math.max(0, points))
}

export function toPoints(confidence: number): number {
  return clampPoints(Math.round(confidence * 100))
}

export function toConfidence(points: number): number {
  return points / 100
}

export function formatConfidence(points: number): string {
  return toConfidence(points).toFixed(2)
}
