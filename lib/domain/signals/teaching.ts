import * as W from './instruction-words'
import { after, has, opens, sentencesOf, type Sentence } from './sentences'
import { isAboutWork, isOrder, isRequired, isStanding } from './stated-rule'

/** "Use the date helper", "you have to activate the venv", "store cents instead of euros". */
function namesRightWay({ words, clauses }: Sentence): boolean {
  if (clauses.some((clause) => opens(clause, W.USES)) || has(words, W.YOU_MUST)) return true
  if (has(words, W.BELONGS) || has(after(words, W.MUST), W.USES)) return true
  const contrasts = has(words, W.INSTEAD) || clauses.slice(1).some((c) => opens(c, W.NOT))
  if (isRequired(words) || (contrasts && (clauses.some(isOrder) || has(words, W.SHOULD))))
    return true
  return (contrasts || has(words, W.SHOULD)) && isAboutWork(words)
}

/** "There is already a helper for that." */
const pointsToExisting = ({ words }: Sentence) => has(words, W.EXISTS)

/** "Why did you skip the tests?", "run it yourself". */
const faultsPractice = ({ words }: Sentence) =>
  has(words, W.WHOSE_JOB) || (has(words, W.REPROACHES) && isAboutWork(words))

/** "…because the API expects cents." */
const givesReason = ({ words }: Sentence) => has(after(words, W.BECAUSE), W.CONSTRAINS)

const SHAPES = [namesRightWay, pointsToExisting, faultsPractice, givesReason]

/** Whether a correction says something that could hold again, unlike a plain bug report. */
export function teaches(prompt: string): boolean {
  return sentencesOf(prompt).some((sentence) => {
    const { words } = sentence
    // Where a thing belongs holds for the next screen too; its size or colour does not.
    const isAboutLooks = has(words, W.LOOKS) && !has(words, W.BELONGS_IN)
    const isOneOff = isAboutLooks || has(words, W.ONLY_NOW)
    return isStanding(sentence) || (!isOneOff && SHAPES.some((shape) => shape(sentence)))
  })
}
