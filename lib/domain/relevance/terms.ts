import type { Meaning } from '@/lib/domain/language/concepts'
import { entryOfForm } from '@/lib/domain/language/lexicon'
import homonyms from '@/lib/domain/words/homonyms.json' with { type: 'json' }
import { isAmong } from '@/lib/domain/words/lists'

/** Terms or topics, each with its strength. */
export type Strengths = Map<string, number>

/** The words of a compound keep more of their own sense than those of a fixed phrase. */
const PART_OF_COMPOUND = 0.7
const PART_OF_PHRASE = 0.5

/** The terms of some meanings and their families: a word counts in full, a part of it less. */
export function termStrengths(meanings: readonly Meaning[]): Strengths {
  const strengths: Strengths = new Map()
  const note = (term: string, strength: number): void => {
    if (strength <= (strengths.get(term) ?? 0)) return
    strengths.set(term, strength)
    raise(strengths, entryOfForm(term)?.family ?? term, strength)
  }
  for (const { term, parts, isKnown } of meanings) {
    note(term, 1)
    for (const part of parts) note(part, isKnown ? PART_OF_PHRASE : PART_OF_COMPOUND)
  }
  return strengths
}

export function raise(strengths: Strengths, term: string, strength: number): void {
  if (strength > (strengths.get(term) ?? 0)) strengths.set(term, strength)
}

/** Whether a concept also has a meaning outside software, so that it alone proves little. */
export const isHomonym = isAmong(homonyms)
