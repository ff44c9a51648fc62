import { LANGUAGES, textFor, type Content, type LearningText } from '@/lib/domain/content/content'
import { wordsOf } from '@/lib/domain/language/words'
import { memoize } from '@/lib/domain/memoize'
import { canOverlap } from '@/lib/domain/triggers/applies-to'
import { relateRules, type Relation } from './rules'

export { type Relation, relateRules }

const NEAR_DUPLICATE_FROM = 0.5
const MIN_WORD_LENGTH = 3
const MAX_CACHED_TEXTS = 1000

/**
 * Decides for duplicates, conflicts and promotion alike. A contradiction always wins; otherwise
 * two learnings are the same if their rules are, or if they describe the mistake in the same words.
 */
export function relate(a: Content, b: Content): Relation {
  const likeness = likenessOf(a, b)
  return likeness === 'sameMistake' ? 'same' : likeness
}

/** Like `relate`, and tells apart those whose rules differ, and only the mistakes are worded alike. */
export function likenessOf(a: Content, b: Content): Relation | 'sameMistake' {
  // Rules for different parts of a project neither repeat nor contradict each other.
  if (!canOverlap(a.appliesTo, b.appliesTo)) return 'different'
  const byRule = relateByRule(a, b)
  // Captured errors are all worded alike, so only their signatures tell them apart.
  if (a.errorSignature && b.errorSignature && a.errorSignature !== b.errorSignature)
    return byRule === 'same' ? byRule : 'different'
  if (byRule !== 'different') return byRule
  const isNear = ([x, y]: TextPair) => wordJaccard(x.mistake, y.mistake) >= NEAR_DUPLICATE_FROM
  return textPairs(a, b).some(isNear) ? 'sameMistake' : 'different'
}

/** The rules agree, and not just the mistakes: only then is a repeat one more observation. */
export function saysTheSame(a: Content, b: Content): boolean {
  return relateByRule(a, b) === 'same'
}

type TextPair = [LearningText, LearningText]

function relateByRule(a: Content, b: Content): Relation {
  const relations = textPairs(a, b).map(([x, y]) => relateRules(x.rule, y.rule))
  if (relations.includes('conflict')) return 'conflict'
  return relations.includes('same') ? 'same' : 'different'
}

/** The current texts in each language that both have; if there is none, the two that there are. */
function textPairs(a: Content, b: Content): TextPair[] {
  const pairs = LANGUAGES.flatMap((language): TextPair[] => {
    const [x, y] = [a, b].map(({ text, outdated }) => outdated !== language && text[language])
    return x && y ? [[x, y]] : []
  })
  const current = (content: Content) => textFor(content, content.language)
  return pairs.length > 0 ? pairs : [[current(a), current(b)]]
}

const wordSet = memoize(
  MAX_CACHED_TEXTS,
  (text) => new Set(wordsOf(text).filter((word) => word.length >= MIN_WORD_LENGTH)),
)

function wordJaccard(a: string, b: string): number {
  const [left, right] = [wordSet(a), wordSet(b)]
  const shared = [...left].filter((word) => right.has(word)).length
  return shared / (left.size + right.size - shared || 1)
}
