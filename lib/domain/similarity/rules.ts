import { hasOneSubject, meet, missingIn, overlapOf, weightOf, type Overlap } from './overlap'
import { statementOf, type Statement } from './statement'
import { areOpposed } from './terms'
import {
  differInPrefix,
  holdsAnAnswer,
  reversesOrder,
  swappedWords,
  tradePlaces,
} from './word-order'
import { NARROWS, WIDENS } from './wording'

export type Relation = 'same' | 'conflict' | 'different'

/** The minimum share of their weight that two wordings of one rule have in common. */
const SAME_FROM = 0.6
const SAME_DESPITE_OWN_VERB_FROM = 0.82
/** The minimum share of what one rule forbids that the other must demand to contradict it. */
const CONTRADICTS_FROM = 0.75

/** Whether two rules, each in German or English, say the same, the opposite, or other things. */
export function relateRules(a: string, b: string): Relation {
  const [left, right] = [statementOf(a), statementOf(b)]
  if (left.words.length > 0 && left.words.join() === right.words.join()) {
    if (left.signs.join() === right.signs.join()) return 'same'
    return differ(left.signs, right.signs) && !isNegative(left) ? 'conflict' : 'different'
  }
  if (left.hasNegativeCondition !== right.hasNegativeCondition) return 'different'
  if (contradicts(left, right) || contradicts(right, left)) return 'conflict'
  const overlap = overlapOf(termsOf(left), termsOf(right))
  const relation =
    relateByChoice(left, right) ??
    relateByDetail(left, right, overlap) ??
    (agree(left, right, overlap) ? 'same' : 'different')
  return relation === 'same' && nameOtherCode(left, right) ? 'different' : relation
}

/** In code every word counts: `ruff format` is not `ruff check`, and `--fix` changes a command. */
function nameOtherCode(a: Statement, b: Statement): boolean {
  const lacks = ({ words }: Statement, wanted: string[]) =>
    wanted.some((word) => !words.includes(word))
  if (lacks(a, b.flagWords) || lacks(b, a.flagWords)) return true
  return lacks(a, b.codeWords) && lacks(b, a.codeWords)
}

/** Compares rules that read alike but differ in an amount, an order or one word. */
function relateByDetail(a: Statement, b: Statement, overlap: Overlap): Relation | null {
  const isReversed = reversesOrder(termsOf(a), termsOf(b)) || tradePlaces(a.words, b.words)
  const refuses = isNegative(a) || isNegative(b)
  if (isReversed || differ(a.amounts, b.amounts)) {
    if (!hasOneSubject(overlap)) return 'different'
    // In "delete logs after 30 days" the amount is the point of the rule. In "never retry 3 times"
    // it is not.
    if (!refuses || (removes(a) && removes(b))) return 'conflict'
    return isReversed && isNegative(a) !== isNegative(b) ? 'same' : 'different'
  }
  if (!refuses && hasOneSubject(overlap) && (narrows(a, b) || narrows(b, a))) return 'conflict'
  if (!refuses && differInPrefix(a.words, b.words)) return 'conflict'
  if (!refuses && answerOneQuestion(a, b, overlap)) return 'conflict'
  const swapped = overlap.greaterRest > 0 && swappedWords(a.words, b.words)
  if (!swapped) return null
  const isChoice = swapped.isChoice && overlap.shared >= 1 && overlap.lesserRest > 0
  return isChoice && !refuses ? 'conflict' : 'different'
}

/** Both demand the same action, but differ on where, when or how: "on disk" and "in the database". */
function answerOneQuestion(a: Statement, b: Statement, { shared, share }: Overlap): boolean {
  const answers = (one: Statement, other: Statement) =>
    holdsAnAnswer(one.words, missingIn(one.wanted, termsOf(other)))
  return shared >= 1.5 && share >= SAME_FROM && answers(a, b) && answers(b, a)
}

/** "Only maintainers merge" against "anyone merges". */
function narrows(narrow: Statement, wide: Statement): boolean {
  const says = ({ words }: Statement, list: Set<string>) => words.some((word) => list.has(word))
  const isOpen =
    says(wide, WIDENS) && !says(wide, NARROWS) && missingIn(wide.wanted, narrow.wanted).length === 0
  return isOpen && says(narrow, NARROWS) && missingIn(narrow.wanted, wide.wanted).length > 0
}

/** In doubt, says no. Merging a contradiction loses a rule, while missing a duplicate loses nothing. */
function agree(a: Statement, b: Statement, { shared, share, lesserRest }: Overlap): boolean {
  // If each has a word that the other lacks, they may differ on exactly that point.
  if (lesserRest > 0) return false
  if (differ(a.signs, b.signs) || restrictsAlone(a, b) || restrictsAlone(b, a)) return false
  if (isNegative(a) !== isNegative(b) && !meet(a.refused, b.refused)) return false
  const hasAmounts = a.amounts.length > 0 && b.amounts.length > 0
  if (shared <= 1 && share < 0.7 && !hasAmounts) return false
  if (hasUnmatchedVerb(a, b) || hasUnmatchedVerb(b, a)) return share >= SAME_DESPITE_OWN_VERB_FROM
  return share >= SAME_FROM
}

/** "Log only the address" may rule out what "log the address and the body" adds. */
function restrictsAlone(narrow: Statement, other: Statement): boolean {
  const restricts = ({ words }: Statement) => words.some((word) => NARROWS.has(word))
  return (
    restricts(narrow) &&
    !restricts(other) &&
    other.refused.length === 0 &&
    weightOf(missingIn(other.wanted, narrow.wanted)) >= 1
  )
}

const termsOf = ({ wanted, refused }: Statement) => [...wanted, ...refused]
const isNegative = ({ wanted, refused }: Statement) => wanted.length === 0 && refused.length > 0
const removes = (statement: Statement) => isNegative(statement) && statement.onlyRemoves

/** Keeping or deleting a thing is one of many things to do with it, and has no term to show that. */
function hasUnmatchedVerb(a: Statement, b: Statement): boolean {
  const hasVerb = (statement: Statement) => statement.admits || removes(statement)
  return (
    hasVerb(a) &&
    !hasVerb(b) &&
    missingIn(termsOf(b), termsOf(a)).length > 0 &&
    a.amounts.length === 0
  )
}

/** Whether `asking` asks for the very thing that `refusing` rules out. */
function contradicts(refusing: Statement, asking: Statement): boolean {
  if (refusing.refused.length === 0) return false
  // In "A, not B" it is B that is ruled out, not the subject that both halves name.
  const ruledOut = missingIn(refusing.refused, refusing.wanted)
  const askedFor = missingIn(asking.wanted, asking.refused)
  if (!meet(ruledOut, askedFor) || differ(refusing.amounts, asking.amounts)) return false
  const unmatched = missingIn(ruledOut, asking.wanted)
  // "Never in plain text" agrees with "hashed", and "never A before B" with "B before A".
  if (unmatched.some((term) => asking.wanted.some((other) => areOpposed(term, other)))) return false
  if (reversesOrder(ruledOut, asking.wanted)) return false

  const overlap = overlapOf(termsOf(refusing), termsOf(asking))
  const bothWays = meet(
    missingIn(asking.refused, refusing.refused),
    missingIn(refusing.wanted, asking.wanted),
  )
  if (bothWays && overlap.share >= SAME_FROM) return true
  if (asking.refused.length > 0 && missingIn(asking.refused, ruledOut).length === 0) return false
  const covered = 1 - weightOf(unmatched) / weightOf(ruledOut)
  const isAllButADetail = covered >= 0.6 && overlap.lesserRest === 0 && overlap.greaterRest < 1
  if (covered < CONTRADICTS_FROM && !isAllButADetail) return false
  if (refusing.onlyRemoves && !asking.admits && !asking.demands) return overlap.greaterRest < 0.7
  return overlap.share >= 0.55 || hasOneSubject(overlap)
}

/** The verdict where each names another option of one choice: tabs here, spaces there. */
function relateByChoice(a: Statement, b: Statement): Relation | null {
  const [termsA, termsB] = [termsOf(a), termsOf(b)]
  if (!termsA.some((x) => termsB.some((y) => areOpposed(x, y)))) return null
  const [ownA, ownB] = [missingIn(termsA, termsB), missingIn(termsB, termsA)]
  const pairs = ownA.flatMap((x) =>
    ownB.filter((y) => areOpposed(x, y)).map((y) => [x, y] as const),
  )
  const asked = pairs.filter(([x, y]) => a.wanted.includes(x) && b.wanted.includes(y))
  const [pair] = asked.length > 0 ? asked : pairs
  if (!pair) return null
  const refusals = Number(a.refused.includes(pair[0])) + Number(b.refused.includes(pair[1]))
  if (refusals === 2 && !isNegative(a) && !isNegative(b)) return null
  const rest = (statement: Statement) =>
    (isNegative(statement) ? statement.refused : statement.wanted).filter(
      (term) => !pair.includes(term),
    )
  const [restA, restB] = [rest(a), rest(b)]
  // "Tabs in Makefiles" and "spaces in YAML" are two choices at once, and so two subjects.
  const isBare = Math.min(restA.length, restB.length) === 0 && weightOf([...restA, ...restB]) <= 1
  if (refusals === 2 || !(isBare || hasOneSubject(overlapOf(restA, restB)))) return 'different'
  if (refusals === 0) return 'conflict'
  return isBare || differ(a.amounts, b.amounts) ? 'different' : 'same'
}

function differ(a: string[], b: string[]): boolean {
  return a.some((amount) => !b.includes(amount)) && b.some((amount) => !a.includes(amount))
}
