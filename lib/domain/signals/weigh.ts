import type { Clause } from './clauses'
import { featuresOf } from './features'
import { scoresOf, signalOf, trainedWeight, type Signal, type Weight } from './model'
import { showsFailure } from './own-words'
import { approves, moodOf, readingOf } from './readings'

/** Added to the score for a correction, in the tenths that the weights are stored in. */
const LEANING = { pastedFailure: 20, noJudgingWord: -10 }
/** Among several sentences, one will sound a little harsh by chance. */
const CHANCE_HARSHNESS = 10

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

/** Far more of the training rows than of real prompts are corrections that no word gives away. */
function leaningOf(clauses: Clause[], pasted: string): number {
  if (showsFailure(pasted)) return LEANING.pastedFailure
  const judges = clauses.some((clause) => !['plain', 'contrasts'].includes(readingOf(clause)))
  return judges ? 0 : LEANING.noJudgingWord
}

function canBeSuccess(clauses: Clause[]): boolean {
  const lastApproval = clauses.findLastIndex(approves)
  // A wish describes a good state too, so a message with one has to approve in so many words.
  if (lastApproval < 0) return clauses.every((clause) => moodOf(clause) === 'statement')
  return !clauses
    .slice(lastApproval)
    .some((clause) => ['complains', 'doubts'].includes(readingOf(clause)))
}

/** The model's verdict on what a person wrote and pasted. */
export function weigh(clauses: Clause[], pasted: string): Signal {
  const [correction, success] = scoresOfMessage(clauses, pasted)
  return signalOf([correction + leaningOf(clauses, pasted), canBeSuccess(clauses) ? success : 0])
}
