/** One measurement. Speeds are ratios taken in one run, so that they hold on other machines too. */
export interface Figure {
  name: string
  value: number
  /** "×" for a ratio; else "ms", "s", "MB", "/s" and so on. */
  unit: string
  /** The most that the value may be. */
  limit?: number
  /** The least that it may be. */
  floor?: number
  /** The raw numbers behind a ratio. */
  detail?: string
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN
}

export function median(values: number[]): number {
  return percentile(values, 0.5)
}

/** How long the work takes, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}
