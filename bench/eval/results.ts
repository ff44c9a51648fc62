/** One line of the report. */
export interface Result {
  measure: string
  value: string
  target: string
  isMet: boolean
}

/** A share that should reach `least`. */
export function share(measure: string, value: number, min: number): Result {
  const target = `≥ ${min.toFixed(2)}`
  return { measure, value: value.toFixed(3), target, isMet: value >= min }
}

/** A share that should stay within `most`. */
export function shareAtMost(measure: string, value: number, limit: number): Result {
  const target = `≤ ${limit.toFixed(2)}`
  return { measure, value: value.toFixed(3), target, isMet: value <= limit }
}
