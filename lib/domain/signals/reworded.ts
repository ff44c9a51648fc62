import { conceptsOf } from '../language/concepts'
import { clausesOf, type Clause } from './clauses'

/** Longer messages share many words merely by being about the same feature. */
const MAX_REQUEST_LENGTH = 400
const MIN_SHARED_CONCEPTS = 2
const MIN_OVERLAP = 0.65

/** "Run the tests" is asked for many times a day, and no attempt was wrong. */
const ROUTINE =
  /\b(?:(?:re)?run|commit\w*|push\w*|deploy\w*|(?:re)?start\w*|laufen|ausf(?:ü|ue)hren|f(?:ü|ue)hre?)\b/i

const wordsIn = (clauses: Clause[]) => clauses.flatMap((clause) => clause.words)

/** The same sentence about another thing: "test the login form", "test the signup form". */
function fillsSameFrame(before: string[], now: string[]): boolean {
  const changed = now.filter((word, index) => word !== before[index]).length
  return before.length === now.length && changed > 0 && changed <= 2
}

/** Whether a request asks again for what the one before it asked for. Takes own words. */
export function isReworded(previous: string, request: string): boolean {
  if (Math.max(previous.length, request.length) > MAX_REQUEST_LENGTH) return false
  if (ROUTINE.test(previous) && ROUTINE.test(request)) return false
  const before = new Set(conceptsOf(previous))
  const now = new Set(conceptsOf(request))
  const shared = [...now].filter((concept) => before.has(concept)).length
  if (shared < MIN_SHARED_CONCEPTS) return false
  if ((2 * shared) / (before.size + now.size) < MIN_OVERLAP) return false
  const clauses = clausesOf(request)
  const earlier = clausesOf(previous)
  const movesOn = (one: Clause) => one.roles[0] === 'now' || one.roles.includes('next')
  if (clauses.some(movesOn) && !earlier.some(movesOn)) return false
  return shared === now.size || !fillsSameFrame(wordsIn(earlier), wordsIn(clauses))
}
