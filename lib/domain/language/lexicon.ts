import { memoize } from '@/lib/domain/memoize'
import { findBaseForm } from './base-forms'
import { SHELVES } from './shelves.prepared'
import type { Sphere } from './vocabulary'

export interface Entry {
  concept: string
  /** The concept whose kin this is; otherwise the concept itself. */
  family: string
  sphere: Sphere
}

const MAX_CACHED_FORMS = 20_000

/** The entry of exactly this form. */
export const entryOfForm = memoize(MAX_CACHED_FORMS, lookUp)

function lookUp(form: string): Entry | undefined {
  const shelf = SHELVES[form.slice(0, 2)] ?? ''
  const at = shelf.indexOf(`|${form}:`)
  if (at < 0) return undefined
  const start = at + form.length + 2
  const meaning = shelf.slice(start + 1, shelf.indexOf('|', start))
  const isKin = meaning.startsWith('>')
  return {
    concept: isKin ? form : meaning || form,
    family: isKin ? meaning.slice(1) : meaning || form,
    sphere: shelf[start] === 'w' ? 'work' : shelf[start] === 'g' ? 'general' : 'everyday',
  }
}

/** Whether any form of the vocabulary begins with these letters. */
export const beginsAForm = memoize(
  MAX_CACHED_FORMS,
  (letters) => SHELVES[letters.slice(0, 2)]?.includes(`|${letters}`) ?? false,
)

/** The entry of a folded word in any inflection. */
export function entryOfWord(word: string): Entry | undefined {
  return findBaseForm(word, entryOfForm)
}
