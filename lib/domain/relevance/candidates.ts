import { entryOfForm } from '@/lib/domain/language/lexicon'
import type { Passage } from './prompt'
import { raise, type Strengths } from './terms'
import { isTopic } from './topics'

/** These three bound the work of one recall, however many learnings there are. */
export const ROWS_PER_PROBE = 40
const MAX_PROBES = 10
const MAX_CANDIDATES = 30
/** How many of the best terms that have more rows than a probe reads are also asked for together. */
const COMBINED_TERMS = 3

/** A request for the newest learnings that have all of these terms. */
export interface Probe {
  terms: string[]
  weight: number
}

/** Whether learnings are looked up by this term. The others only add to a candidate's score. */
export function isLookedUp(term: string): boolean {
  return entryOfForm(term)?.sphere !== 'general'
}

/** Every term and topic of a prompt, with its greatest strength. */
export function cuesOf(passages: Passage[]): Strengths {
  const cues: Strengths = new Map()
  for (const { terms, topics } of passages) {
    for (const strengths of [terms, topics]) {
      strengths.forEach((strength, cue) => raise(cues, cue, strength))
    }
  }
  return cues
}

/** What to ask the index for: the most telling terms alone, and the frequent ones in combination. */
export function probesFor(cues: Strengths, holders: Map<string, number>): Probe[] {
  const singles = [...holders]
    .filter(([term]) => cues.has(term) && isLookedUp(term))
    .map(([term, count]) => ({ term, count, weight: (cues.get(term) ?? 0) / Math.log(8 + count) }))
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MAX_PROBES)
  const probes = singles.map(({ term, weight }) => ({ terms: [term], weight }))
  const frequent = singles
    .filter(({ term, count }) => count > ROWS_PER_PROBE && !isTopic(term))
    .slice(0, COMBINED_TERMS)
  frequent.forEach((one, index) => {
    for (const other of frequent.slice(index + 1)) {
      probes.push({ terms: [one.term, other.term], weight: one.weight + other.weight })
    }
  })
  if (frequent.length > 2) {
    probes.push({
      terms: frequent.map(({ term }) => term),
      weight: frequent.reduce((sum, { weight }) => sum + weight, 0),
    })
  }
  return probes
}

/** The rows worth scoring, given the rows that each probe found. */
export function candidatesOf(probes: Probe[], found: number[][]): number[] {
  const weights = new Map<number, number>()
  probes.forEach(({ weight }, index) => {
    found[index]?.forEach((row) => weights.set(row, (weights.get(row) ?? 0) + weight))
  })
  return [...weights.keys()]
    .sort((one, other) => weights.get(other)! - weights.get(one)! || other - one)
    .slice(0, MAX_CANDIDATES)
}
