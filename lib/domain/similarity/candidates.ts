import type { Content } from '@/lib/domain/content/content'
import { conceptsOf } from '@/lib/domain/language/concepts'
import { statementOf } from './statement'

/*
 * A single word is in far too many learnings to find a partner by, so each term stands for two
 * words of one text. Of a long text the words with the lowest hashes are taken: texts that share
 * most of their words then share most of these.
 */

/** A look-up reads no further, so that it costs the same however common a term becomes. */
export const ROWS_PER_TERM = 40

const RULE_WORDS = 8
const MISTAKE_WORDS = 6
const MISTAKE_READ_AT_MOST = 2000

/** What a store keeps in a full-text index to find this learning's duplicates and opposites by. */
export function similarityTerms(content: Content): string[] {
  return [...ruleTerms(content), ...mistakeTerms(content)]
}

/** The terms to look up one by one: those of the rule, and those of the mistake. */
export function candidateProbes(content: Content): string[][] {
  return [ruleTerms(content), mistakeTerms(content)].filter((terms) => terms.length > 0)
}

/** Of the rows that each term led to, those worth a call of `relate`. A rare term counts for more. */
export function likeliest(rowsByTerm: number[][], limit: number): number[] {
  const scores = new Map<number, number>()
  for (const rows of rowsByTerm) {
    const weight = Math.log(1 + ROWS_PER_TERM / rows.length)
    for (const row of rows) scores.set(row, (scores.get(row) ?? 0) + weight)
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, limit)
    .map(([row]) => row)
}

function ruleTerms(content: Content): string[] {
  const terms = Object.values(content.text).flatMap(({ rule }) => {
    const { wanted, refused, words } = statementOf(rule)
    // Options of one choice share a name, so that "tabs" finds "spaces".
    const names = [...wanted, ...refused].map(({ name, choice }) => `${choice ?? name}`)
    return pairsOf('r', names.length > 0 ? names : words, RULE_WORDS)
  })
  return [...new Set(terms)]
}

function mistakeTerms(content: Content): string[] {
  const terms = Object.values(content.text).flatMap(({ mistake }) =>
    pairsOf('m', conceptsOf(mistake.slice(0, MISTAKE_READ_AT_MOST)), MISTAKE_WORDS),
  )
  return [...new Set(terms)]
}

function pairsOf(prefix: string, words: string[], atMost: number): string[] {
  const hashes = [...new Set(words.map(hash))].sort((a, b) => a - b).slice(0, atMost)
  // With so few words, one in common can be enough.
  const alone = hashes.length <= 2 ? hashes : []
  // All of them together are rare enough to rank a plain repeat first, however common its words.
  const whole = hashes.length > 2 ? [hashes.reduce(mix)] : []
  const pairs = hashes.flatMap((low, at) => hashes.slice(at + 1).map((high) => mix(low, high)))
  return [...alone, ...pairs, ...whole].map((value) => prefix + value.toString(36))
}

function mix(a: number, b: number): number {
  return (Math.imul(a, 0x9e3779b1) ^ b) >>> 0
}

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193)
  return value >>> 0
}
