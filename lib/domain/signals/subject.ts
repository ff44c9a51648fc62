// What a correction is about, apart from the words that only say that something is wrong.
import { conceptsOf } from '../language/concepts'

/** Two wordings that share this much of their terms are about one thing. */
const MIN_OVERLAP = 0.6

const COMPLAINING = `wrong incorrect right correct undo revert stop wait work working broken try again still
  meant told said asked say tell please use using instead always never already time times keep remember want
  fix fails failing error same thing actually nope project repo change look see seem help problem issue
  falsch stimmt passt richtig anders mach warte rückgängig zurück funktioniert geht klappt geklappt nochmal
  schon wieder immer gesagt gemeint bitte nutzen nutze nimm verwende benutze statt stattdessen kaputt versuch`

let complaints: Set<string> | undefined

/** The concepts that a prompt names, each once. "Still broken, try again" has none. */
export function subjectOf(said: string): string[] {
  const vague = (complaints ??= new Set(conceptsOf(COMPLAINING)))
  return [...new Set(conceptsOf(said))].filter((concept) => !vague.has(concept))
}

export function sharedTerms(a: string[], b: string[]): number {
  return a.filter((term) => b.includes(term)).length
}

export function isSameSubject(a: string[], b: string[]): boolean {
  return (2 * sharedTerms(a, b)) / (a.length + b.length) >= MIN_OVERLAP
}
