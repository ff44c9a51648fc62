import * as W from './instruction-words'
import { after, has, opens, sentencesOf, type Sentence } from './sentences'

const MAX_RULE_LENGTH = 600

const isOrder = (clause: string) =>
  opens(clause, W.WORK_VERBS) || opens(clause, W.OTHER_VERBS) || opens(clause, W.FORBIDS)
const isDirective = ({ words, clauses }: Sentence) => has(words, W.MUST) || clauses.some(isOrder)
const isAboutWork = (words: string) => has(words, W.WORK_THINGS) && !has(words, W.LOOKS)
const saysAlways = (words: string) => has(words, W.ALWAYS) && !has(words, W.NOT_ALWAYS)

/** "Add this to CLAUDE.md", "make a rule for it", "AGENTS.md says so". */
function namesRuleFile({ words }: Sentence): boolean {
  const named = has(words, W.RULE_FILES) || has(words, W.A_RULE)
  return named && (has(words, W.RECORDS) || has(words, W.SAYS))
}

/** "Remember that…", "Merk dir…", "I told you…". */
function reminds({ words, clauses, isQuestion }: Sentence): boolean {
  return has(words, W.REMINDS) || (!isQuestion && clauses.some((c) => opens(c, W.REMEMBER)))
}

/** "From now on, answer in German", but not "in the future we might add billing". */
function looksAhead(sentence: Sentence): boolean {
  const { words, isQuestion } = sentence
  if (!has(words, W.FROM_NOW_ON) || has(words, W.MAYBE)) return false
  const rest = after(words, W.FROM_NOW_ON)
  return isDirective(sentence) || (!isQuestion && (isOrder(rest) || has(rest, W.WORK_VERBS)))
}

/** "Never force-push", "you should always ask first", "Tests immer mit Vitest schreiben". */
function ordersAlways({ words, clauses }: Sentence): boolean {
  if (!saysAlways(words)) return false
  return clauses.some((clause) => {
    if (!saysAlways(clause)) return false
    if (opens(clause, W.ALWAYS) && isOrder(after(clause, W.ALWAYS))) return true
    if (has(clause, W.LOOKS)) return false
    if (isOrder(clause) || opens(clause, W.ALWAYS)) return true
    return has(clause, W.MUST) && (has(clause, W.YOU_OR_WE) || isAboutWork(clause))
  })
}

/** "Run the linter after every change", "when you commit, leave out the co-author". */
function ordersOnOccasion(sentence: Sentence): boolean {
  const { words } = sentence
  return has(words, W.WHENEVER) && isDirective(sentence) && isAboutWork(words)
}

/** "We use pnpm here", "I prefer small commits", "migrations belong in db/". */
function namesConvention(sentence: Sentence): boolean {
  const { words, clauses } = sentence
  if (clauses.some((clause) => opens(clause, W.OUR_WAY))) return true
  if (has(words, W.HERE) && has(words, W.OUR_WAY)) return true
  return (has(words, W.PREFERS) || has(words, W.BELONGS)) && isAboutWork(words)
}

/** "Don't mock the database", "keine Fallbacks". */
function forbidsPractice({ clauses }: Sentence): boolean {
  return clauses.some((clause) => opens(clause, W.FORBIDS) && isAboutWork(clause))
}

function isStanding(sentence: Sentence): boolean {
  if (namesRuleFile(sentence) || reminds(sentence) || looksAhead(sentence)) return true
  if (sentence.isQuestion || has(sentence.words, W.ONLY_NOW)) return false
  return [ordersAlways, ordersOnOccasion, namesConvention, forbidsPractice].some((shape) =>
    shape(sentence),
  )
}

/** The user's own sentences that state a standing instruction, or null if there are none. */
export function statedRule(prompt: string): string | null {
  const stated = sentencesOf(prompt).filter(isStanding)
  const text = stated.map((sentence) => sentence.text).join(' ')
  return text.slice(0, MAX_RULE_LENGTH) || null
}
