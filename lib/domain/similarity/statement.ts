import { fold } from '@/lib/domain/language/words'
import { memoize } from '@/lib/domain/memoize'
import { amountAt } from './amounts'
import { optionAt, plainTerms, type Term } from './terms'
import {
  ADMITS,
  CONDITION,
  DEMANDS,
  FILLER,
  FORBIDS,
  NEGATES,
  REMOVES,
  REWRITES,
  ROLES,
} from './wording'

/** What a rule asks for and what it rules out. */
export interface Statement {
  wanted: Term[]
  refused: Term[]
  amounts: string[]
  /** All that it refuses, it refuses by a verb such as "delete". */
  onlyRemoves: boolean
  /** It has a verb such as "keep" or "allow". */
  admits: boolean
  /** It has a verb such as "add" or "require". */
  demands: boolean
  /** It applies where something is not so: "if the tests do not pass". */
  hasNegativeCondition: boolean
  /** All its words, in order. */
  words: string[]
  /** Its operators and short flags as written, in order: `===` is not `==`, nor `-D` `-d`. */
  signs: string[]
  /** The words between its backticks. */
  codeWords: string[]
  /** The words of its long flags, such as `--fix`. */
  flagWords: string[]
}

interface Clause {
  terms: Term[]
  /** The terms after "without". */
  lacking: Term[]
  negations: number
  removals: number
}

/** Imported rules can be whole pages; their opening says what they are about. */
const READ_AT_MOST = 400
/** An import compares each row with up to 60 others, and reading them is most of that work. */
const MAX_CACHED_RULES = 10_000
const WORD = /\d+(?:[.,:]\d+)*|[^\s!-/:-@[-`{-¿\u2000-\u206f]+/g
const SIGN = /[!=<>+#$~^|?&]{2,}|[<>#$~^]|(?<![\w-])-[A-Za-z]{1,2}\b/g
const CODE = /`[^`]+`/g
const LONG_FLAG = /(?<![\w-])--[a-z][\w-]*/g
const CLAUSE_END = /[;()–—]|[,:.!?](?:\s|$)|\s-\s/
const GERMAN_RELATIVE_CLAUSE = /^(?:die|der|das) .*\b(?:werden|wird|sind|ist|haben|hat|wurden?)$/
const cache = memoize(MAX_CACHED_RULES, read)

export function statementOf(rule: string): Statement {
  return cache(rule.slice(0, READ_AT_MOST))
}

function read(rule: string): Statement {
  const folded = fold(rule).replace(/\s+/g, ' ').replaceAll('()', '').trim()
  // A flag such as --no-verify is a name, not a negation.
  const named = folded.replace(/(?<=-)no-|\bno-(?=\w)|\bnon-/g, (prefix) => prefix.slice(0, -1))
  const text = REWRITES.reduce((result, [phrase, form]) => result.replace(phrase, form), named)
  const statement: Statement = {
    wanted: [],
    refused: [],
    amounts: [],
    onlyRemoves: true,
    admits: false,
    demands: false,
    hasNegativeCondition: false,
    words: folded.match(WORD) ?? [],
    signs: rule.replace(/[!?]+$/, '').match(SIGN) ?? [],
    codeWords: folded.match(CODE)?.join(' ').match(WORD) ?? [],
    flagWords: folded.match(LONG_FLAG)?.join(' ').match(WORD) ?? [],
  }
  for (const { terms, lacking, negations, removals } of clausesOf(text, statement)) {
    const isNegative = (negations + removals) % 2 === 1
    if (negations === 1 && removals === 1) statement.admits = true
    // "Never deploy without tests" asks for both.
    if ((isNegative || negations > 0) && lacking.length > 0)
      statement.wanted.push(...terms, ...lacking)
    else {
      statement[isNegative ? 'refused' : 'wanted'].push(...terms)
      statement.refused.push(...lacking)
      if (lacking.length > 0 || (isNegative && negations > 0)) statement.onlyRemoves = false
    }
  }
  return statement
}

function clausesOf(text: string, statement: Statement): Clause[] {
  const clauses: Clause[] = []
  let continues = false
  for (const part of text.split(CLAUSE_END)) {
    const pieces = withContrastApart(part.match(WORD) ?? [])
    for (const [index, words] of pieces.entries()) {
      const isRelative = clauses.length > 0 && GERMAN_RELATIVE_CLAUSE.test(words.join(' '))
      const clause = readClause(words, isRelative, statement)
      const previous = clauses.at(-1)
      const isAside =
        isRelative || CONDITION.has(words[0] ?? '') || ROLES.get(words[0] ?? '') === 'before'
      // "a, b or c" goes on with the list that the clause before began.
      const isList = words.length <= 4 && /^(?:or|oder|nor|noch)$/.test(words.at(-2) ?? '')
      const joins = index === 0 && (continues || isAside || isList || clause.terms.length === 0)
      if (previous && joins) {
        previous.terms.push(...clause.terms)
        previous.lacking.push(...clause.lacking)
        previous.negations += clause.negations
        previous.removals += clause.removals
      } else clauses.push(clause)
      continues = isAside && (isRelative || !previous)
    }
  }
  return clauses
}

/** "Use A instead of B for C" is "use A for C" and "not B"; "never A instead of B" asks for B. */
function withContrastApart(words: string[]): string[][] {
  const at = words.indexOf('insteadof')
  if (at < 0) return [words]
  const resumes = (word: string, index: number) =>
    index > at + 1 && (FILLER.test(word) || /^(?:for|fuer|when|beim?|in|immer|always)$/.test(word))
  const found = words.findIndex(resumes)
  const end = found < 0 ? words.length : found
  const [preferred, other] = [words.slice(0, at), words.slice(at + 1, end)]
  const isRefused =
    !preferred.some((word) => CONDITION.has(word)) &&
    preferred.some((word) => NEGATES.has(word) || FORBIDS.test(word))
  return [[...preferred, ...words.slice(end)], isRefused ? other : ['not', ...other]]
}

function readClause(words: string[], isCondition: boolean, statement: Statement): Clause {
  const clause: Clause = { terms: [], lacking: [], negations: 0, removals: 0 }
  let target = clause.terms
  let plain: string[] = []
  let role: string | undefined
  const flush = (...more: Term[]) => {
    const [first, ...rest] = [...plainTerms(plain), ...more]
    plain = []
    if (!first) return
    target.push({ ...first, role }, ...rest)
    role = undefined
  }
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!
    const option = optionAt(words, at)
    const amount = option ? null : amountAt(words, at)
    if (option) flush(option.term)
    else if (amount) statement.amounts.push(amount.value)
    else if (NEGATES.has(word) && isCondition) statement.hasNegativeCondition = true
    else if (NEGATES.has(word)) clause.negations = 1 - clause.negations
    else if (FORBIDS.test(word) && !isCondition) clause.negations = 1 - clause.negations
    else if (REMOVES.test(word) && !isCondition && !namesAnAct(words, at)) clause.removals = 1
    else if (ADMITS.test(word)) statement.admits = true
    else if (DEMANDS.test(word)) statement.demands = true
    else if (CONDITION.has(word)) isCondition = !/^(?:sure|ensure)$/.test(words[at - 1] ?? '')
    else if (/^(?:without|unless|until|ohne)$/.test(word)) {
      flush()
      target = clause.lacking
    } else if (ROLES.has(word)) {
      flush()
      role = ROLES.get(word)
    } else if (!FILLER.test(word)) plain.push(word)
    at += ((option ?? amount)?.length ?? 1) - 1
  }
  flush()
  return clause
}

/** In "ask before deleting" and "vor dem Löschen" nothing is to be deleted. */
function namesAnAct(words: string[], at: number): boolean {
  return /^(?:before|after|when|dem|beim|vorm|zum)$/.test(words[at - 1] ?? '')
}
