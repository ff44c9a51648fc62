// Counts travel as events. These rules keep their sums exact when events are bundled or sent late.
import type { Clock } from '@/lib/domain/ids'
import { MAX_TIMES, type EventKind, type LearningEvent } from './events'
import { newTally, type Tally } from './tally'

const COUNTED: EventKind[] = ['shown', 'blocked', 'overridden']
const RATED: EventKind[] = ['helped', 'failed', 'observed', 'followed', 'repeated']

/** Whether it gives the same result wherever it stands among the other events. */
export function onlyCounts(event: LearningEvent): boolean {
  return COUNTED.includes(event.kind) || event.countOnly === true
}

/** Equal for events that can be bundled; `null` for one that always stands alone. */
export function bundleKey({ kind, points, countOnly }: LearningEvent): string | null {
  const repeats = COUNTED.includes(kind) || RATED.includes(kind)
  return repeats ? [kind, points, countOnly].join(':') : null
}

/** One event for two with the same `bundleKey`, or `null` if that would be too many. */
export function bundle(earlier: LearningEvent, later: LearningEvent): LearningEvent | null {
  const times = (earlier.times ?? 1) + (later.times ?? 1)
  if (times > MAX_TIMES) return null
  const tokens = (earlier.tokens ?? 0) + (later.tokens ?? 0)
  return { ...earlier, at: later.at, times, ...(tokens > 0 && { tokens }) }
}

/** The confidence and its times, with every count as for a new learning. */
export function withoutCounts(tally: Tally): Tally {
  const { observations, applied, helped, failed, effect, tokens } = newTally(0, tally.firstSeen)
  return { ...tally, observations, applied, helped, failed, effect, tokens }
}

/** Events that add what `withoutCounts` takes away, and move no confidence. */
export function countsAsEvents(tally: Tally, clock: Clock): LearningEvent[] {
  const { effect } = tally
  const counts: [EventKind, number, Partial<LearningEvent>?][] = [
    ['observed', tally.observations - 1],
    ['helped', tally.helped, { points: 0 }],
    ['failed', tally.failed, { points: 0 }],
    ['shown', effect.shown, { tokens: tally.tokens }],
    ['followed', effect.followed, { countOnly: true }],
    ['repeated', effect.repeated, { countOnly: true }],
    ['blocked', effect.blocked],
    ['overridden', effect.overridden],
  ]
  const at = tally.lastApplied ?? tally.lastSeen
  return counts.flatMap(([kind, total, details]) =>
    Array.from({ length: Math.ceil(total / MAX_TIMES) }, (_, index) => ({
      ...details,
      ...(index > 0 && { tokens: 0 }),
      id: clock.newId(),
      kind,
      at,
      times: Math.min(MAX_TIMES, total - index * MAX_TIMES),
    })),
  )
}
