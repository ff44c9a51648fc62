import type { Features } from './features'
import trained from './weights.json' with { type: 'json' }

export type Signal = 'correction' | 'success' | 'neither'

/** How much a feature speaks for a correction and for a success, against neither. */
export type Weight = [correction: number, success: number]

export function scoresOf(
  features: Features,
  weightOf: (name: string) => Weight | undefined,
): Weight {
  const scores: Weight = [0, 0]
  for (const [name, strength] of features) {
    const [correction, success] = weightOf(name) ?? [0, 0]
    scores[0] += correction * strength
    scores[1] += success * strength
  }
  return scores
}

export function signalOf([correction, success]: Weight): Signal {
  if (correction <= 0 && success <= 0) return 'neither'
  return correction >= success ? 'correction' : 'success'
}

/**
 * The weights that `npm run train` wrote: sorted entries "name=correction,success", each after a
 * space. They are searched where they lie, because building a table would take a hook milliseconds.
 */
export function trainedWeight(name: string): Weight | undefined {
  const { weights } = trained
  const wanted = `${name}=`
  for (let low = 0, high = weights.length - 1; low < high;) {
    const start = weights.lastIndexOf(' ', (low + high) >> 1)
    const end = weights.indexOf(' ', start + 1)
    const entry = weights.slice(start + 1, end)
    if (entry.startsWith(wanted)) return entry.slice(wanted.length).split(',').map(Number) as Weight
    if (entry < wanted) low = end
    else high = start
  }
  return undefined
}
