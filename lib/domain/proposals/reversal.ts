import { clampPoints } from '@/lib/domain/confidence/points'
import { sameContent } from '@/lib/domain/content/identity'
import type { Learning } from '@/lib/domain/learning/learning'

/** What a decision made of one learning. */
export interface Outcome {
  before: Learning
  after: Learning
}

/**
 * Whether the learning is as the decision left it. Counts are ignored; text, scope, audience and
 * status are not.
 */
export function standsAsLeft(now: Learning, left: Learning): boolean {
  return (
    sameContent(now.content, left.content) &&
    now.project === left.project &&
    now.audience === left.audience &&
    now.verdict === left.verdict &&
    now.end?.status === left.end?.status
  )
}

/**
 * The learning without what the decision did, but with what has been counted since. Its content is
 * left to the caller, since old text comes back as a new revision.
 */
export function reversed(now: Learning, { before, after }: Outcome): Learning {
  const votes = Object.entries(now.tally.verdicts).filter(
    ([key]) => key in before.tally.verdicts || !(key in after.tally.verdicts),
  )
  return {
    ...now,
    project: before.project,
    audience: before.audience,
    verdict: before.verdict,
    verdictReason: before.verdictReason,
    end: before.end,
    aliases: withoutDifference(now.aliases, before.aliases, after.aliases),
    conflictsWith: withoutDifference(now.conflictsWith, before.conflictsWith, after.conflictsWith),
    tally: {
      ...now.tally,
      points: clampPoints(now.tally.points - (after.tally.points - before.tally.points)),
      observations: now.tally.observations - (after.tally.observations - before.tally.observations),
      lastDecay: (now.tally.lastDecay === after.tally.lastDecay ? before : now).tally.lastDecay,
      verdicts: Object.fromEntries(votes),
    },
  }
}

function withoutDifference(now: string[], before: string[], after: string[]): string[] {
  const kept = now.filter((item) => before.includes(item) || !after.includes(item))
  const removed = before.filter((item) => !after.includes(item))
  return [...new Set([...kept, ...removed])]
}
