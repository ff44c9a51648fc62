import * as W from './instruction-words'
import { has, opens, sentencesOf, type Sentence } from './sentences'
import { statedRule } from './stated-rule'

/** "Use pnpm, not npm", "die Migration gehört nach db/". */
function namesRightWay({ words, clauses }: Sentence): boolean {
  if (has(words, W.LOOKS) || has(words, W.ONLY_NOW)) return false
  return has(words, W.BELONGS) || clauses.some((clause) => opens(clause, W.USES))
}

/** Whether a correction says something that could hold again, unlike a plain bug report. */
export function teaches(prompt: string): boolean {
  return sentencesOf(prompt).some(namesRightWay) || statedRule(prompt) !== null
}
