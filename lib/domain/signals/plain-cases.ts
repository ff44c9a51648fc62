import type { Clause, Role } from './clauses'
import type { Signal } from './model'
import { approves, moodOf, objects } from './readings'

const BARE_PRAISE: Role[] = ['praise', 'wanted', 'works', 'solved', 'thanks', 'this', 'ok', 'yes']

const ONE_WORD: Partial<Record<Role, Signal>> = {
  no: 'correction',
  wrong: 'correction',
  undo: 'correction',
  redo: 'correction',
  stop: 'correction',
  praise: 'success',
  right: 'success',
  works: 'success',
  finally: 'success',
}

/** Four shapes of message whose meaning is too plain to leave to the model. */
export function plainCase([first, ...rest]: Clause[], followsFix: boolean): Signal | undefined {
  if (!first) return undefined
  // "Wrong."
  const [role] = first.roles
  const isAlone = first.roles.length === 1 && rest.length === 0 && !first.asks
  if (role === 'yes' && isAlone) return followsFix ? 'success' : 'neither'
  if (role && isAlone) return ONE_WORD[role]
  // "Danke, jetzt noch die Tests."
  const [next] = rest
  const isBare = first.roles.every((role) => BARE_PRAISE.includes(role))
  const asksForMore = /^(?:and,)?now,yet,the,/.test(next?.roles.join() ?? '')
  if (role === 'thanks' && isBare && asksForMore && rest.length === 1 && !rest.some(objects))
    return 'success'
  if (!approves(first)) return undefined
  // "It compiles, but the list is empty."
  if (rest.some((clause) => clause.roles[0] === 'but' && objects(clause))) return 'correction'
  // "Nice, now add the filters."
  const movesOn = next && moodOf(next) === 'request' && next.roles[0] !== 'but'
  return isBare && movesOn && !rest.some(objects) ? 'success' : undefined
}
