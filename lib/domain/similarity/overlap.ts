import { areAlike, type Term } from './terms'

export interface Overlap {
  shared: number
  share: number
  /** The weight of what only one side says, for the side with less of it and the side with more. */
  lesserRest: number
  greaterRest: number
}

export function missingIn(terms: Term[], others: Term[]): Term[] {
  return terms.filter((term) => !others.some((other) => areAlike(term, other)))
}

export function meet(a: Term[], b: Term[]): boolean {
  return missingIn(a, b).length < a.length
}

export function weightOf(terms: Term[]): number {
  const distinct = new Map<string, number>()
  for (const { name, weight } of terms) distinct.set(name, weight)
  let sum = 0
  for (const weight of distinct.values()) sum += weight
  return sum
}

export function overlapOf(a: Term[], b: Term[]): Overlap {
  const rests = [weightOf(missingIn(a, b)), weightOf(missingIn(b, a))] as const
  const total = weightOf(a) + weightOf(b)
  const shared = Math.round((total - rests[0] - rests[1]) * 50) / 100
  const share = shared && (2 * shared) / total
  return { shared, share, lesserRest: Math.min(...rests), greaterRest: Math.max(...rests) }
}

/** Not "constants" here and "classes" there. */
export function hasOneSubject({ shared, share, lesserRest, greaterRest }: Overlap): boolean {
  return (
    shared > 0.5 &&
    (lesserRest === 0 ? share >= 0.45 : lesserRest < 0.7 && greaterRest < 1.3 && share >= 0.55)
  )
}
