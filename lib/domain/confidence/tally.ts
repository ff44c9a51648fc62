import { addMonths, latest } from '@/lib/domain/time'
import type { LearningEvent } from './events'
import { clampPoints, IDLE_MONTHS_PER_DECAY, STEP, THRESHOLD } from './points'

export interface Effect {
  shown: number
  followed: number
  repeated: number
  blocked: number
  overridden: number
}

/**
 * A learning's events, folded. It also remembers what may happen only once, so old events can be
 * dropped without changing what later ones do.
 */
export interface Tally {
  points: number
  observations: number
  applied: number
  helped: number
  failed: number
  effect: Effect
  /** The effect up to the last change of how or when it acts. */
  baseline?: Effect
  /** Context spent on deliveries. */
  tokens: number
  firstSeen: string
  lastSeen: string
  lastApplied: string | null
  lastDecay: string | null
  recurred: boolean
  /** An agent ignored it so often that it would have faded out; a person should look at it. */
  ignored: boolean
  /** The points that each verdict moved, by `kind:person:revision`. */
  verdicts: Record<string, number>
}

export function newTally(points: number, at: string): Tally {
  return {
    points,
    observations: 1,
    applied: 0,
    helped: 0,
    failed: 0,
    effect: { shown: 0, followed: 0, repeated: 0, blocked: 0, overridden: 0 },
    tokens: 0,
    firstSeen: at,
    lastSeen: at,
    lastApplied: null,
    lastDecay: null,
    recurred: false,
    ignored: false,
    verdicts: {},
  }
}

/** When the present idle period ends. */
export function nextDecay(tally: Tally): string {
  const idleSince = latest(tally.firstSeen, tally.lastApplied, tally.lastDecay)
  return addMonths(idleSince, IDLE_MONTHS_PER_DECAY)
}

/**
 * The tally after one more event; the same object if the event changes nothing.
 * Repeats of the mistake do not take the confidence below `floor`.
 */
export function fold(tally: Tally, event: LearningEvent, floor = 0): Tally {
  let folded = foldOnce(tally, event, floor)
  const again = { ...event, tokens: 0 }
  for (let done = 1; done < (event.times ?? 1); done++) folded = foldOnce(folded, again, floor)
  return folded
}

function foldOnce(tally: Tally, event: LearningEvent, floor: number): Tally {
  const moved = (step: number): number => clampPoints(tally.points + step)
  const lastSeen = latest(tally.lastSeen, event.at)
  switch (event.kind) {
    case 'approved':
    case 'rejected':
      return foldVerdict(tally, event, STEP[event.kind])
    case 'helped':
      if (event.adjusted) return { ...tally, points: moved(event.points ?? 0) }
      return {
        ...tally,
        points: moved(event.points ?? STEP.helped),
        helped: tally.helped + 1,
        lastSeen,
      }
    case 'failed':
      if (event.adjusted) return { ...tally, points: moved(-(event.points ?? 0)) }
      return { ...tally, points: moved(-(event.points ?? -STEP.failed)), failed: tally.failed + 1 }
    case 'observed': {
      const points = Math.max(tally.points, clampPoints(event.points ?? 0))
      return { ...tally, points, observations: tally.observations + 1, lastSeen }
    }
    case 'recurred':
      if (tally.recurred) return tally
      return {
        ...tally,
        points: Math.max(tally.points, THRESHOLD.recurring),
        recurred: true,
        lastSeen,
      }
    case 'decayed':
      // Every machine derives the same end of the idle period, so only the first report counts.
      if (event.at < nextDecay(tally)) return tally
      return { ...tally, points: moved(STEP.decayed), lastDecay: nextDecay(tally) }
    case 'faded':
      return tally
    case 'shown':
      return {
        ...counted(tally, 'shown'),
        applied: tally.applied + 1,
        tokens: tally.tokens + (event.tokens ?? 0),
        lastApplied: latest(event.at, tally.lastApplied),
      }
    case 'followed':
      return { ...counted(tally, 'followed'), points: moved(event.countOnly ? 0 : STEP.helped) }
    case 'repeated': {
      const sunk = moved(event.countOnly ? 0 : STEP.failed)
      const points = Math.max(sunk, Math.min(floor, tally.points))
      return { ...counted(tally, 'repeated'), points, ignored: tally.ignored || points > sunk }
    }
    case 'blocked':
    case 'overridden':
      return counted(tally, event.kind)
  }
}

function counted(tally: Tally, outcome: keyof Effect): Tally {
  return { ...tally, effect: { ...tally.effect, [outcome]: tally.effect[outcome] + 1 } }
}

function foldVerdict(tally: Tally, event: LearningEvent, step: number): Tally {
  const key = `${event.kind}:${event.person}:${event.revisionId}`
  const { [key]: earlier, ...others } = tally.verdicts
  if (event.undo) {
    if (earlier === undefined) return tally
    return { ...tally, points: clampPoints(tally.points - earlier), verdicts: others }
  }
  if (earlier !== undefined) return tally
  const points = clampPoints(tally.points + step)
  return { ...tally, points, ignored: false, verdicts: { ...others, [key]: points - tally.points } }
}
