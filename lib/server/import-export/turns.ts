// The database takes one transaction at a time, so long work goes in short turns.
import { setTimeout as sleep } from 'node:timers/promises'

export const ROWS_PER_TURN = 100
/** Long enough for a waiting request to ask several questions. */
const PAUSE_MS = 10

/** Goes on until it is done or `forMs` have passed, and says whether it is done. Call it again for the rest. */
export type Work = (forMs?: number) => Promise<boolean>

/** `turn` says whether there is more to do. */
export function inTurns(turn: () => Promise<boolean>): Work {
  return async (forMs = Infinity) => {
    const end = performance.now() + forMs
    while (await turn()) {
      if (performance.now() >= end) return false
      await sleep(PAUSE_MS)
    }
    return true
  }
}
