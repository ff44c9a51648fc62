import type { LearningEvent, Step } from '@/lib/domain/confidence/events'
import { THRESHOLD } from '@/lib/domain/confidence/points'
import { fold, type Tally } from '@/lib/domain/confidence/tally'
import {
  hasTriggers,
  isForceful,
  isSessionStartText,
  type Content,
} from '@/lib/domain/content/content'
import { latest } from '@/lib/domain/time'
import {
  agesWhenQuiet,
  type End,
  type Learning,
  type Revision,
  type RuleFile,
  type Verdict,
} from './learning'
import { fadeReason } from './upkeep'

/**
 * Every way in which a learning changes. The laptop and the server both apply these with
 * `applyChange`, so the same changes in the same order give the same learning everywhere.
 */
export type Change =
  | { kind: 'revise'; revision: Revision; fingerprint: string }
  | { kind: 'verdict'; verdict: Verdict; reason: string | null; at: string }
  | { kind: 'end'; end: End }
  | { kind: 'restore'; id: string; at: string }
  | { kind: 'move'; project: string | null; at: string }
  | { kind: 'locate'; ruleFile: RuleFile | null }
  | { kind: 'alias'; fingerprints: string[] }
  | { kind: 'conflict'; with: string; settled: boolean }
  | { kind: 'event'; event: LearningEvent }

/** The learning after the change; the same object if the change does nothing. */
export function applyChange(learning: Learning, change: Change): Learning {
  switch (change.kind) {
    case 'revise': {
      const { id, content, at } = change.revision
      const aliased = withAliases(learning, [change.fingerprint])
      const tally = actsAlike(learning.content, content)
        ? learning.tally
        : judgedAfresh(learning.tally)
      return { ...aliased, revisionId: id, content, tally, updatedAt: at }
    }
    case 'verdict': {
      const { verdict, reason: verdictReason, at: updatedAt } = change
      const { awaitsApproval, ...decided } = { ...learning, verdict, verdictReason, updatedAt }
      return awaitsApproval && verdict !== 'approved' ? { ...decided, awaitsApproval } : decided
    }
    case 'end':
      return { ...learning, end: change.end, updatedAt: change.end.at }
    case 'restore':
      return restored(learning, change.at)
    case 'move':
      return { ...learning, project: change.project, updatedAt: change.at }
    case 'locate': {
      const { ruleFile, ...rest } = learning
      return change.ruleFile ? { ...rest, ruleFile: change.ruleFile } : rest
    }
    case 'alias':
      return withAliases(learning, change.fingerprints)
    case 'conflict': {
      const others = learning.conflictsWith.filter((id) => id !== change.with)
      return { ...learning, conflictsWith: change.settled ? others : [...others, change.with] }
    }
    case 'event':
      return afterEvent(learning, change.event)
  }
}

export function applyChanges(learning: Learning, changes: Change[]): Learning {
  return changes.reduce(applyChange, learning)
}

function actsAlike(a: Content, b: Content): boolean {
  const conduct = ({ type, hold, appliesTo, triggers: on }: Content): string =>
    JSON.stringify([
      type,
      hold,
      appliesTo,
      on.commandPatterns,
      on.pathPatterns,
      on.contentPatterns,
      on.toolNames,
    ])
  return conduct(a) === conduct(b)
}

/** Starts a new baseline, since earlier counts say nothing about the changed learning. */
function judgedAfresh(tally: Tally): Tally {
  const wasCounted = Object.values(tally.effect).some((count) => count > 0)
  return wasCounted ? { ...tally, baseline: tally.effect, ignored: false } : tally
}

function withAliases(learning: Learning, fingerprints: string[]): Learning {
  const known = new Set([learning.fingerprint, ...learning.aliases])
  const added = [...new Set(fingerprints)].filter((fingerprint) => !known.has(fingerprint))
  return added.length ? { ...learning, aliases: [...learning.aliases, ...added] } : learning
}

/** A fresh start, or the next upkeep would archive it again. */
function restored(learning: Learning, at: string): Learning {
  if (!learning.end) return learning
  const { tally } = learning
  const fresh = {
    ...tally,
    points: tally.points < THRESHOLD.spent ? THRESHOLD.weak : tally.points,
    lastSeen: latest(tally.lastSeen, at),
    lastDecay: latest(at, tally.lastDecay),
  }
  return { ...learning, end: null, tally: fresh, updatedAt: at }
}

function afterEvent(learning: Learning, event: LearningEvent): Learning {
  // Laptops with release 0.1.0 still report these for every learning.
  const isAging = event.kind === 'decayed' || event.kind === 'faded'
  if (isAging && !agesWhenQuiet(learning)) return learning
  const tally = heldInForce(learning, event, fold(learning.tally, event, floorOf(learning)))
  const canFade = !learning.end && (event.kind === 'faded' || tally.points < learning.tally.points)
  const reason = canFade ? fadeReason(tally, event.at) : null
  if (reason) return { ...learning, tally, end: { status: 'archived', at: event.at, reason } }
  return tally === learning.tally ? learning : { ...learning, tally }
}

/** Failure reports cannot disable a published guard, hold or session-start text. */
export function staysInForce({ audience, content }: Learning): boolean {
  return audience === 'team' && isForceful(content)
}

function heldInForce(learning: Learning, event: LearningEvent, folded: Tally): Tally {
  if (event.kind === 'decayed' || !staysInForce(learning)) return folded
  const least = Math.min(THRESHOLD.trigger, learning.tally.points)
  return folded.points < least ? { ...folded, points: least } : folded
}

/** An approved learning stays above its delivery threshold, however often an agent ignores it. */
function floorOf({ verdict, content }: Learning): number {
  if (verdict !== 'approved') return 0
  return hasTriggers(content) || isSessionStartText(content) ? THRESHOLD.trigger : THRESHOLD.high
}

const ALWAYS_ON_TIMELINE = new Set(['approved', 'rejected', 'helped', 'failed', 'recurred'])

/** A learning's past, oldest first. */
export interface History {
  revisions: Revision[]
  steps: Step[]
}

export interface LearningWithHistory extends History {
  learning: Learning
}

interface Folded extends LearningWithHistory {
  /** Each change with the learning after it, and whether it changed anything. */
  applied: { change: Change; after: Learning; hadEffect: boolean }[]
}

/** The learning after the changes, and what they add to its history. */
export function foldChanges(before: Learning, changes: Change[]): Folded {
  const folded: Folded = { learning: before, revisions: [], steps: [], applied: [] }
  for (const change of changes) {
    const after = applyChange(folded.learning, change)
    const step = stepOf(change, folded.learning, after)
    if (step) folded.steps.push(step)
    if (change.kind === 'revise') folded.revisions.push(change.revision)
    folded.applied.push({ change, after, hadEffect: after !== folded.learning })
    folded.learning = after
  }
  return folded
}

/** The line that a change adds to the confidence timeline, if any. */
function stepOf(change: Change, before: Learning, after: Learning): Step | null {
  if (after === before) return null
  const points = { before: before.tally.points, after: after.tally.points }
  const moved = points.before !== points.after
  if (change.kind === 'restore' && moved) {
    return { id: change.id, kind: 'restored', at: change.at, ...points }
  }
  if (change.kind !== 'event') return null
  const { id, kind, at, adjusted } = change.event
  const step = { id, kind, at, ...points, ...(adjusted && { adjusted }) }
  return moved || ALWAYS_ON_TIMELINE.has(kind) ? step : null
}
