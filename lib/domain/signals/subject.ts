// What a correction is about, apart from the words that only say that something is wrong.
import { conceptsOf } from '@/lib/domain/language/concepts'
import complaintWords from '@/lib/domain/words/complaints.json' with { type: 'json' }

/** Two wordings that share this much of their terms are about one thing. */
const MIN_OVERLAP = 0.6

let complaints: Set<string> | undefined

/** The concepts that a prompt names, each once. "Still broken, try again" has none. */
export function subjectOf(said: string): string[] {
  const vague = (complaints ??= new Set(conceptsOf(complaintWords.join(' '))))
  return [...new Set(conceptsOf(said))].filter((concept) => !vague.has(concept))
}

export function sharedTerms(a: string[], b: string[]): number {
  return a.filter((term) => b.includes(term)).length
}

export function isSameSubject(a: string[], b: string[]): boolean {
  return (2 * sharedTerms(a, b)) / (a.length + b.length) >= MIN_OVERLAP
}
