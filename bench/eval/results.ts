/** One line of the report. */
export interface Result {
  measure: string
  value: string
  target: string
  isMet: boolean
}

/** A share that should reach `least`. */
export function share(measure: string, value: number, least: number): Result {
  const target = `≥ ${least.toFixed(2)}`
  return { measure, value: value.toFixed(3), target, isMet: value >= least }
}

/** A share that should stay within `most`. */
export function shareAtMost(measure: string, value: number, most: number): Result {
  const target = `≤ ${most.toFixed(2)}`
  return { measure, value: value.toFixed(3), target, isMet: value <= most }
}
