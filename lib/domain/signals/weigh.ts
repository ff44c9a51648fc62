import type { Clause } from './clauses'
import { featuresOf } from './features'
import { scoresOf, signalOf, trainedWeight, type Signal, type Weight } from './model'
import { showsFailure } from './own-words'
import { approves, meetsError, moodOf, readingOf } from './readings'

/** Added to the score for a correction, in the tenths that the weights are stored in. */
const PASTED_FAILURE = 20
/** Among several sentences, one will sound a little harsh by chance. */
const CHANCE_HARSHNESS = 10
const MAX_CLAUSES_TO_VERDICT = 4
const MAX_VERDICT_WORDS = 12
const STEP_DONE = ['successful', 'successfully', 'erfolgreich']

function sentencesOf(clauses: Clause[]): Clause[][] {
  const sentences: Clause[][] = []
  clauses.forEach((clause, at) => {
    if (clauses[at - 1]?.ends ?? true) sentences.push([])
    sentences.at(-1)?.push(clause)
  })
  return sentences
}

/**
 * One sentence of complaint would drown among the questions and tasks around it, so the harshest
 * sentence counts as much as the whole message. For praise, the first sentence does.
 */
function scoresOfMessage(clauses: Clause[], pasted: string): Weight {
  const score = (part: Clause[]) => scoresOf(featuresOf(part, pasted), trainedWeight)
  const whole = score(clauses)
  const sentences = sentencesOf(clauses)
  if (sentences.length === 1) return whole
  const each = sentences.map(score)
  const harshest = Math.max(...each.map(([against, praise]) => against - Math.max(praise, 0)))
  return [(whole[0] + harshest - CHANCE_HARSHNESS) / 2, (whole[1] + (each[0]?.[1] ?? 0)) / 2]
}

/** "Ran successfully" is mostly the person's report of a step that the agent asked them to take. */
const reportsStep = ({ words }: Clause) => words.some((word) => STEP_DONE.includes(word))

/** A good word deep in a message, or in a long clause, describes something and judges nothing. */
function isApproval(clause: Clause, at: number): boolean {
  const isVerdict = at < MAX_CLAUSES_TO_VERDICT && clause.words.length <= MAX_VERDICT_WORDS
  return isVerdict && approves(clause) && !reportsStep(clause)
}

function canBeSuccess(clauses: Clause[]): boolean {
  const lastApproval = clauses.findLastIndex(isApproval)
  // A wish describes a good state too, so a message with one has to approve in so many words.
  if (lastApproval < 0) return clauses.every(isPlainReport)
  const earlier = clauses.slice(0, lastApproval)
  if (earlier.some((clause) => clause.roles.includes('want') || meetsError(clause))) return false
  return !clauses.slice(lastApproval + 1).some(takesBack)
}

function isPlainReport(clause: Clause): boolean {
  return moodOf(clause) === 'statement' && !reportsStep(clause) && !takesBack(clause)
}

function takesBack(clause: Clause): boolean {
  if (approves(clause)) return false
  if (clause.roles[0] === 'but' || clause.roles.at(-1) === 'problem') return true
  return ['complains', 'doubts'].includes(readingOf(clause))
}

/** The model's verdict on what a person wrote and pasted. */
export function weigh(clauses: Clause[], pasted: string): Signal {
  const [correction, success] = scoresOfMessage(clauses, pasted)
  const leaning = showsFailure(pasted) ? PASTED_FAILURE : 0
  return signalOf([correction + leaning, canBeSuccess(clauses) ? success : 0])
}
