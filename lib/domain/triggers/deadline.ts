import { Script } from 'node:vm'

export interface Search {
  /** An upper bound on the steps that `run` takes. */
  steps: number
  run: () => boolean
}

/** So many steps take a few milliseconds at the very worst, and need no watchdog. */
const STEPS_WITHOUT_WATCHDOG = 20_000_000
/** A short turn for all, then a long one for those that were slow or merely unlucky. */
const TURNS_MS = [15, 120]
const TOTAL_MS = 500

const WORK = 'lehrgeld.deadline'
let callWork: Script | undefined

/** Each search's answer; one that is missing ran out of time. A runaway stops no other search. */
export function runSearches(searches: Search[]): Map<Search, boolean> {
  const answers = new Map<Search, boolean>()
  const cheapFirst = searches.toSorted((a, b) => Math.sign(a.steps - b.steps) || 0)
  let steps = 0
  for (const search of cheapFirst) {
    steps += search.steps
    if (steps <= STEPS_WITHOUT_WATCHDOG) answers.set(search, search.run())
  }
  if (answers.size === searches.length) return answers

  const end = process.uptime() * 1000 + TOTAL_MS
  for (const turnMs of TURNS_MS) {
    const waiting = cheapFirst.filter((search) => !answers.has(search))
    for (let at = 0; at < waiting.length;) {
      const left = end - process.uptime() * 1000
      if (left < 1) return answers
      // Spend at most half of the remaining time, so that every search gets its first turn.
      const share = turnMs === TURNS_MS[0] ? Math.max(2, left / 2 / (waiting.length - at)) : left
      const first = at
      stopAfter(Math.min(turnMs, share), () => {
        for (; at < waiting.length; at++) answers.set(waiting[at]!, waiting[at]!.run())
      })
      // Count a search as timed out only if it had the whole turn to itself.
      if (at === first) at++
    }
  }
  return answers
}

/** Only a script's time-out can interrupt a regular expression. */
export function stopAfter(milliseconds: number, work: () => void): void {
  callWork ??= new Script(`globalThis[Symbol.for('${WORK}')]()`)
  Reflect.set(globalThis, Symbol.for(WORK), work)
  try {
    callWork.runInThisContext({ timeout: Math.ceil(milliseconds) })
  } catch {
    // Out of time or out of stack: the work stays unfinished, which the caller sees.
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(WORK))
  }
}
