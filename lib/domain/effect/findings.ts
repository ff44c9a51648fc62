// What a learning's record suggests doing with it. The server and a laptop on its own judge alike.
import { THRESHOLD } from '@/lib/domain/confidence/points'
import type { Effect } from '@/lib/domain/confidence/tally'
import { canBlock, hasTriggers, type Content } from '@/lib/domain/content/content'
import { staysInForce } from '@/lib/domain/learning/changes'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import type { Evidence } from '@/lib/domain/proposals/proposal'
import { DAY_MS } from '@/lib/domain/time'
import { flawsOf } from './flaws'
import { idleCause, idleFrom, lastSignOf } from './idleness'
import { effectSince, recordOf, type EffectRecord } from './record'

/** Where a hint is ignored this often, the call is hardly ever right, and a hold would only delay it. */
const NEARLY_ALWAYS = 0.8

export interface Finding {
  kind: 'harden' | 'soften' | 'retire'
  hardenTo?: 'hold' | 'guard'
  evidence: Evidence
}

/** A finding to which a person said no. */
export interface Declined {
  evidence: Evidence
  at: string
}

/** From the outcomes since the learning last changed, and since a person last said no. */
export function findingFromOutcomes(learning: Learning, declined: Declined[]): Finding | null {
  if (!isActive(learning)) return null
  const { content, tally } = learning
  const answered = declined
    .map(({ evidence }) => evidence)
    .filter(({ cause }) => ['repeated', 'ignored', 'overridden'].includes(cause))
  const spent = furthest([tally.baseline, ...answered.map(({ effect }) => effect)])
  const record = recordOf(effectSince(tally.effect, spent))
  const because = (cause: Evidence['cause']) => ({
    evidence: { cause, effect: tally.effect, ...(spent && { spent }) },
  })
  if (record.verdict === 'overridden' && canBlock(content)) {
    return { kind: 'soften', ...because('overridden') }
  }
  const repeats = record.verdict === 'repeats'
  const isIgnored = tally.ignored && record.repeated > 0 && spent === tally.baseline
  if (!repeats && !isIgnored) return null
  const hardenTo = nextStep(content, record)
  if (hardenTo) return { kind: 'harden', hardenTo, ...because(repeats ? 'repeated' : 'ignored') }
  return tally.ignored ? { kind: 'retire', ...because('ignored') } : null
}

/** A failure was reported while the confidence was already at its floor. */
export function findingFromFailures(before: Learning, after: Learning): Finding | null {
  const { failed, points, effect } = after.tally
  const isHeldUp = staysInForce(after) && points <= THRESHOLD.trigger
  if (!isActive(after) || !isHeldUp || failed === before.tally.failed) return null
  return { kind: 'retire', evidence: { cause: 'failed', effect } }
}

export function findingFromIdleness(
  learning: Learning,
  declined: Declined[],
  now: string,
): Finding | null {
  const from = idleFrom(learning, keptAt(declined))
  if (from === null || now < from) return null
  const idleDays = Math.floor((Date.parse(now) - Date.parse(lastSignOf(learning))) / DAY_MS)
  const evidence = { cause: idleCause(learning), effect: learning.tally.effect, idleDays }
  return { kind: 'retire', evidence }
}

/** For a learning whose files were deleted. After a no, it must first have been edited or have fired. */
export function findingFromGonePaths(learning: Learning, declined: Declined[]): Finding | null {
  const { tally, updatedAt } = learning
  const wasKept = declined.some(
    ({ evidence, at }) =>
      evidence.cause === 'paths-gone' &&
      at >= updatedAt &&
      evidence.effect.shown >= tally.effect.shown,
  )
  if (wasKept || !dependsOnPaths(learning)) return null
  return { kind: 'retire', evidence: { cause: 'paths-gone', effect: tally.effect } }
}

/** A guard on a path may be there to keep that file from coming back. */
export function dependsOnPaths(learning: Learning): boolean {
  const { content, project } = learning
  const { pathPatterns, commandPatterns, sessionStart } = content.triggers
  const onPathsAlone = pathPatterns.length > 0 && commandPatterns.length === 0 && !sessionStart
  return isActive(learning) && project !== null && onPathsAlone && !canBlock(content)
}

/** When a person last chose to keep the learning. */
export function keptAt(declined: Declined[]): string | null {
  return (
    declined
      .map(({ at }) => at)
      .sort()
      .at(-1) ?? null
  )
}

/** Whether later events show that a proposed retirement is wrong. */
export function isDisproved({ cause, effect }: Evidence, { tally }: Learning): boolean {
  return (
    ['never-fired', 'unused', 'paths-gone'].includes(cause) && tally.effect.shown > effect.shown
  )
}

/** A guard needs triggers that tell the mistake from the fix; otherwise it would block both. */
function nextStep(
  content: Content,
  { repeated, known, verdict }: EffectRecord,
): Finding['hardenTo'] {
  if (content.type === 'guard' || !hasTriggers(content)) return undefined
  const { commandPatterns, contentPatterns } = content.triggers
  const isWarranted = verdict === 'repeats' && (content.hold || repeated / known >= NEARLY_ALWAYS)
  const isPrecise = commandPatterns.length + contentPatterns.length > 0
  if (isWarranted && isPrecise && flawsOf(content).length === 0) return 'guard'
  return content.hold ? undefined : 'hold'
}

/** Counts only grow, so the largest sum is the latest. */
function furthest(effects: (Effect | undefined)[]): Effect | undefined {
  const sum = (effect?: Effect): number =>
    Object.values(effect ?? {}).reduce<number>((a, b) => a + Number(b), 0)
  return effects.reduce((latest, effect) => (sum(effect) > sum(latest) ? effect : latest))
}
