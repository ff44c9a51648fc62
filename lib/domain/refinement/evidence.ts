// Telling a correction of a skill's work from everything else, and its kind.
import type { CorrectionType } from './skill'

/** After this long without a word, nothing is put down to the skill any more. */
export const ACTIVE_MS = 2 * 60 * 60_000
/** A prompt this short answers the skill's question; a longer one starts something else. */
const WORDS_OF_A_REPLY = 4
const MAX_REPLIES = 3

const ADDS =
  /\b(?:forgot|forget|missing|missed|left out|skipped|also (?:add|need|include)|add|include|vergessen|fehlt|fehlen|ergänze?|hinzu|übersprungen)\b/i
const REMOVES =
  /\b(?:remove|delete|drop|leave (?:\w+ )?out|take (?:\w+ )?out|get rid|(?:don't|do not|never) (?:add|include)|unnecessary|entferne?|lösche?|streiche?|weglassen|raus|unnötig|lass .{1,40} weg)\b/i

const REDO =
  /^(?:(?:please|bitte|can you|kannst du)\s+)*(?:redo\b|try (?:it |that |this )?again|do (?:it|that|this) (?:again|over)|start over|(?:mach|versuch)e?s? (?:das |es )?(?:bitte )?(?:noch ?(?:ein)?mal|neu)|noch ?(?:ein)?mal(?: bitte| neu| von vorne?)?\W*$)/i

export function asksForRedo(said: string): boolean {
  return REDO.test(said)
}

export function typeOfWords(said: string): CorrectionType {
  const removes = REMOVES.test(said)
  const adds = ADDS.test(said.replace(REMOVES, ''))
  return adds === removes ? 'rewrite' : adds ? 'addition' : 'removal'
}

/** For a prompt that is neither a correction nor praise. */
export function staysWithSkill(prompt: string, repliesSoFar: number): boolean {
  return repliesSoFar < MAX_REPLIES && prompt.trim().split(/\s+/).length <= WORDS_OF_A_REPLY
}

/**
 * A file's words and operators as sorted numbers, from which its text cannot be read back. What
 * formatters change is left out: spacing, case, quotes, brackets, separators and the order of lines.
 */
export function marksOf(text: string): number[] {
  const tokens = text.toLowerCase().match(/[\p{L}\p{N}]+|[<>=!+&]/gu) ?? []
  return tokens.map(hashOf).sort((a, b) => a - b)
}

/** `null` if nothing changed but the form. */
export function typeOfChange(left: number[], found: number[]): CorrectionType | null {
  const surplus = new Map<number, number>()
  for (const mark of found) surplus.set(mark, (surplus.get(mark) ?? 0) + 1)
  for (const mark of left) surplus.set(mark, (surplus.get(mark) ?? 0) - 1)
  const counts = [...surplus.values()]
  const [added, removed] = [counts.some((count) => count > 0), counts.some((count) => count < 0)]
  if (added) return removed ? 'rewrite' : 'addition'
  return removed ? 'removal' : null
}

/** FNV-1a, cut to 20 bits: enough to see a change, too few to confirm a guessed secret. */
function hashOf(token: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < token.length; at++)
    hash = Math.imul(hash ^ token.charCodeAt(at), 0x01000193)
  return (hash ^ (hash >>> 20)) & 0xfffff
}
