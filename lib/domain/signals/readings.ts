import type { Clause, Role } from './clauses'

type Mood = 'question' | 'request' | 'supposition' | 'statement'

/** What a clause says about the work, once negation and word order are taken into account. */
type Reading =
  | 'rejects'
  | 'complains'
  | 'denies'
  | 'instructs'
  | 'praises'
  | 'approves'
  | 'relieved'
  | 'contrasts'
  | 'observes'
  | 'doubts'
  | 'mentions'
  | 'plain'

const FILLERS: Role[] = ['ok', 'hmm', 'please', 'and', 'greeting']
const OPENERS: Role[] = [...FILLERS, 'but', 'now', 'next', 'finally', 'yes']
const GOOD: Role[] = ['praise', 'good', 'right', 'wanted', 'works', 'solved']
const BAD: Role[] = ['wrong', 'broken', 'missing', 'poor']
/** Beside one of these, an error is one that the person has met, not one that they talk about. */
const MET: Role[] = ['again', 'same', 'now', 'gets', 'other', 'since']

const MEETS_ERROR = /^(?:(?:word|i|we|is|now),)*gets,(?:this|a|the),problem/

export const meetsError = ({ roles }: Clause) => MEETS_ERROR.test(roles.join())

const holds =
  (roles: Role[]) =>
  (...wanted: Role[]) =>
    roles.some((role) => wanted.includes(role))

export function moodOf({ roles, asks }: Clause): Mood {
  const has = holds(roles)
  const [first, second] = roles.filter((role) => !OPENERS.includes(role))
  // "Build succeeds" and "export works" begin with a noun.
  const isOrder = first === 'task' && !(second && ['works', 'is', 'shows', 'not'].includes(second))
  if (isOrder || first === 'want') return 'request'
  // After "jetzt", German has the word order of a question.
  const inverted = (first === 'ask' || first === 'didyou') && roles[0] !== 'now'
  if (asks || inverted || first === 'what' || first === 'why') return 'question'
  if (has('if')) return 'supposition'
  return has('should', 'want') ? 'request' : 'statement'
}

export function isNegated(clause: Clause): boolean {
  const { roles } = clause
  const has = holds(roles)
  const noLonger = clause.words.includes('no') && has('anymore')
  return has('not', 'dont', 'without') || noLonger || (roles.length > 1 && has('no'))
}

function readTrouble(clause: Clause): Reading | undefined {
  const has = holds(clause.roles)
  if (has('still', 'yet')) return 'complains'
  if (has('gone', 'solved')) return has('not') ? 'complains' : 'relieved'
  if (!isNegated(clause)) {
    // "Error on login" and "there is a problem" report one too.
    const isReported = clause.roles[0] === 'problem' || has('exists')
    return isReported || has(...BAD, ...MET) ? 'complains' : undefined
  }
  if (has('not') && has('works', 'shows') && !has('anymore')) return 'complains'
  // What follows "I get this error" is its text, whose "no" and "not" are not the person's.
  if (meetsError(clause)) return 'complains'
  return has('anymore', 'problem', 'now') ? 'relieved' : 'denies'
}

function readStatement(clause: Clause): Reading {
  const has = holds(clause.roles)
  const trouble = has('problem', ...BAD) && readTrouble(clause)
  if (trouble) return trouble
  if (isNegated(clause) && !has('without')) {
    if (has('tried') && has('anymore')) return 'relieved'
    return has('shows', 'gets', 'still', 'now', 'anymore', ...GOOD) ? 'complains' : 'denies'
  }
  if (has('still')) return has('works', 'good') ? 'approves' : 'complains'
  if (has('annoyed') || (has('too') && clause.roles.at(-1) !== 'too')) return 'complains'
  if (has('before') && has(...GOOD)) return 'complains'
  if ((has('youdid') || (has('since') && has('your'))) && !has(...GOOD)) return 'complains'
  if (has('praise', 'wanted')) return 'praises'
  if (has(...GOOD, 'finally') || (has('shows', 'can') && has('again'))) return 'approves'
  // "It shows three now" may be good news or bad.
  if (has('shows', 'can', 'gets') && has('now')) return 'observes'
  return has('but') ? 'contrasts' : 'plain'
}

/** A complaint put as a question: "why is it not loading?", "seems stuck?". */
function isDoubt(clause: Clause): boolean {
  const has = holds(clause.roles)
  if (has('if', 'ask', 'should', 'want')) return false
  if (clause.roles.join().includes('this,problem')) return true
  return (
    has('wrong', 'broken', 'missing', 'still') ||
    (has('not') && has('why', 'shows', 'works', 'insist'))
  )
}

export function readingOf(clause: Clause): Reading {
  const roles = clause.roles.filter((role) => !FILLERS.includes(role))
  const has = holds(roles)
  const [first, second] = roles
  if (has('later', 'myfault') && !has(...GOOD)) return 'plain'
  if (has('almost', 'unchanged')) return 'complains'
  if (first === 'no' && !['word', 'problem', 'other'].includes(second ?? '')) return 'rejects'
  if ((first === 'stop' || first === 'undo' || first === 'redo') && !has('if')) return 'rejects'
  if (first !== 'what' && has('undo', 'redo') && has('this', 'your', 'youdid')) return 'rejects'
  if (has('annoyed') && first === 'what') return 'complains'
  if (first === 'why' && has('you', 'youdid', 'didyou', 'still', 'again')) return 'complains'
  // "Exactly the wording I wanted" recalls the request in order to praise.
  const recalls = has('told') && (isNegated(clause) || !has('right', 'praise'))
  if (first === 'dont' || recalls || has('custom')) return 'instructs'
  const mood = moodOf(clause)
  if (mood === 'statement') return readStatement(clause)
  // People run a complaint into the next order: "it doesn't work I want you to check it".
  if (mood === 'request' && !has('if') && roles.join().includes('this,not,works'))
    return 'complains'
  if (mood === 'question' && isDoubt(clause)) return 'doubts'
  return has(...GOOD, ...BAD, 'undo', 'stop', 'problem') ? 'mentions' : 'plain'
}

export const approves = (clause: Clause) =>
  ['praises', 'approves', 'relieved'].includes(readingOf(clause))

export const objects = (clause: Clause) =>
  ['rejects', 'complains', 'denies', 'instructs'].includes(readingOf(clause))

/** The roles as they are meant: "works" counts as itself only where the clause says that it does. */
export function meantRoles(clause: Clause, reading: Reading): string[] {
  return clause.roles.map((role) => {
    const isGood = GOOD.includes(role) || role === 'shows'
    if (!isGood && !BAD.includes(role) && role !== 'problem') return role
    if (reading === 'mentions') return 'mentioned'
    if (isGood) return reading === 'complains' || reading === 'rejects' ? 'lacking' : role
    return reading === 'relieved' ? 'over' : role
  })
}
