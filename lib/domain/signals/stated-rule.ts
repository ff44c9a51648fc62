import * as W from './instruction-words'
import { after, has, opens, sentencesOf, type Sentence } from './sentences'

const MAX_RULE_LENGTH = 600

/** No list has every verb, so one is also known by the article after it: "regenerate the client". */
const VERB_AND_ARTICLE = /^ \w+(?<!s|ed|ing|t) (?:the|a|an|your|our|den|einen|eine) /
const PLURAL_SUBJECT = /^ (?:\w+ ){0,2}\w+[^siu ]s (?:should|shouldnt|must|need to|have to) /
const STOP_DOING = /^ stop \w+ing /
const REPORTING_VERB = /^ \w+(?:ed|s|ing) /

const opensWithVerb = (words: string) =>
  opens(words, W.WORK_VERBS) ||
  opens(words, W.OTHER_VERBS) ||
  (VERB_AND_ARTICLE.test(words) && !opens(words, W.NOT_VERBS))
export const isOrder = (clause: string) => opensWithVerb(clause) || opens(clause, W.FORBIDS)
const isDirective = ({ words, clauses }: Sentence) => has(words, W.MUST) || clauses.some(isOrder)
const saysAlways = (words: string) => has(words, W.ALWAYS) && !has(words, W.NOT_ALWAYS)
/** German puts the verb of a terse order last: "Tests immer zuerst schreiben". */
const endsInInfinitive = (clause: string) =>
  clause.endsWith('en ') &&
  has(clause.slice(clause.lastIndexOf(' ', clause.length - 2)), W.WORK_VERBS)

export const isRequired = (words: string) => has(words, W.HAS_TO) && !has(words, W.I_MUST)

/** About how the work is done, and not about what the product shows. */
export const isAboutWork = (words: string) =>
  [W.WORK_THINGS, W.TOOLS, W.SHORTCUTS].some((list) => has(words, list)) && !has(words, W.LOOKS)

/** "Add this to CLAUDE.md", "make a rule for it", "AGENTS.md says so". */
function namesRuleFile({ words }: Sentence): boolean {
  const namesFile = has(words, W.RULE_FILES)
  const namesRule = has(words, W.A_RULE) && !has(words, W.OTHER_RULES)
  if (!(namesFile || namesRule) || opens(words, W.ASKS_WHAT)) return false
  return has(words, W.RECORDS) || has(words, W.SAYS) || (namesFile && has(words, W.MUST))
}

/** "Remember that…", "Merk dir…", "I told you…". */
function reminds({ words, clauses, isQuestion }: Sentence): boolean {
  if (has(words, W.PREVENTS) && !has(words, W.LOOKS)) return true
  return has(words, W.REMINDS) || (!isQuestion && clauses.some((c) => opens(c, W.REMEMBER)))
}

/** "From now on, answer in German", but not "in the future we might add billing". */
function looksAhead(sentence: Sentence): boolean {
  const { words, clauses, isQuestion } = sentence
  if (!has(words, W.FROM_NOW_ON) || has(words, W.MAYBE) || has(words, W.LOOKS)) return false
  const leads = clauses.some((clause) => opens(clause, W.FROM_NOW_ON))
  return isDirective(sentence) || (leads && !isQuestion)
}

/** "Never force-push", "you should always ask first", "Tests immer mit Vitest schreiben". */
function ordersAlways({ words, clauses }: Sentence): boolean {
  return clauses.filter(saysAlways).some((clause) => {
    const rest = after(clause, W.ALWAYS)
    if (opens(clause, W.ALWAYS) && opens(rest, W.WORK_VERBS)) return true
    if (opens(after(clause, W.WE_SHOULD), W.ALWAYS)) return true
    if (has(clause, W.LOOKS)) return false
    if (isRequired(clause) || has(clause, W.WANTS)) return true
    if (isOrder(clause) || endsInInfinitive(clause) || has(clause, W.HERE)) return true
    // "Never called" and "always fails" report and order nothing.
    if (opens(clause, W.ALWAYS) && !REPORTING_VERB.test(rest)) {
      if (rest.trim()) return opensWithVerb(rest) || isAboutWork(rest)
      return clauses.some(isOrder) || has(words, W.WANTS) || has(words, W.MUST)
    }
    const binds = has(clause, W.YOU_OR_WE) || has(rest, W.WORK_VERBS) || isAboutWork(clause)
    return has(words, W.MUST) && binds
  })
}

/** "Run the linter after every change", "when you commit, leave out the co-author". */
function ordersOnOccasion(sentence: Sentence): boolean {
  const { words } = sentence
  const recurs = has(words, W.WHENEVER) || (has(words, W.WHEN) && !has(words, W.DONE))
  const orders = isDirective(sentence) || endsInInfinitive(words)
  return recurs && orders && (isAboutWork(words) || has(after(words, W.WHENEVER), W.YOU_OR_WE))
}

/** "All new endpoints must have a test", "comments should be in English". */
function bindsAll({ clauses }: Sentence): boolean {
  return clauses.some((clause) => {
    const isGeneral = opens(clause, W.EVERY) || PLURAL_SUBJECT.test(clause)
    return isGeneral && has(clause, W.MUST) && isAboutWork(clause)
  })
}

/** "We use pnpm here", "I prefer small commits", "migrations belong in db/". */
function namesConvention({ words, clauses }: Sentence): boolean {
  // A team has conventions for its screens too, and "tabs" or "header" may be about code.
  if (clauses.some((clause) => opens(clause, W.OUR_WAY))) return true
  if (has(words, W.HERE) && (has(words, W.OUR_WAY) || has(words, W.USES))) return true
  if (has(words, W.LOOKS)) return false
  if (has(words, W.IN_LANGUAGE) && has(words, W.WRITING)) return true
  if (opens(after(words, W.PREFERS), W.YOU_OR_WE)) return true
  if (has(words, W.PREFERS) && saysAlways(words) && !has(words, W.WHENEVER)) return true
  return [W.PREFERS, W.BELONGS, W.OUR_WAY].some((list) => has(words, list)) && isAboutWork(words)
}

/** "Use uv instead of pip", "only use our logger", "you have to use the venv", "I'm on Windows". */
function choosesTool({ words, clauses }: Sentence): boolean {
  if (clauses.some((clause) => opens(clause, W.USES_ONLY))) return !has(words, W.LOOKS)
  if (!has(words, W.TOOLS)) return false
  if (clauses.some((clause) => opens(clause, W.MY_SETUP) || opens(clause, W.USES))) return true
  return has(words, W.USES) && [W.INSTEAD, W.NOT, W.WE_SHOULD].some((list) => has(words, list))
}

/** "Don't mock the database", "stop asking", "keine Fallbacks", "Committe nicht ohne mich". */
function forbidsPractice({ clauses }: Sentence): boolean {
  return clauses.some((clause) => {
    if (has(clause, W.LOOKS)) return false
    if (opens(clause, W.FORBIDS)) {
      return isAboutWork(clause) || has(after(clause, W.FORBIDS), W.WORK_VERBS)
    }
    if (opens(after(clause, W.NO), W.SHORTCUTS)) return true
    return STOP_DOING.test(clause) || (opens(clause, W.WORK_VERBS) && clause.includes(' nicht '))
  })
}

/** "Don't do that again", "ask me first", "that is bad practice". */
function setsLimit({ words, clauses }: Sentence): boolean {
  if (has(words, W.LOOKS)) return false
  if (has(words, W.PRINCIPLES) || has(words, W.ON_YOUR_OWN)) return true
  return clauses.some((clause) => opens(clause, W.FORBIDS) && has(clause, W.AGAIN))
}

/** These hold in a question too: "Can you add this to CLAUDE.md?" */
const EXPLICIT_SHAPES = [namesRuleFile, reminds, looksAhead]
const IMPLICIT_SHAPES = [
  ordersAlways,
  ordersOnOccasion,
  bindsAll,
  namesConvention,
  choosesTool,
  forbidsPractice,
  setsLimit,
]

export function isStanding(sentence: Sentence): boolean {
  if (EXPLICIT_SHAPES.some((shape) => shape(sentence))) return true
  if (sentence.isQuestion || has(sentence.words, W.ONLY_NOW)) return false
  return IMPLICIT_SHAPES.some((shape) => shape(sentence))
}

/** The user's own sentences that state a standing instruction, or null if there are none. */
export function statedRule(prompt: string): string | null {
  const stated = sentencesOf(prompt).filter(isStanding)
  const text = stated.map((sentence) => sentence.text).join(' ')
  return text.slice(0, MAX_RULE_LENGTH) || null
}
