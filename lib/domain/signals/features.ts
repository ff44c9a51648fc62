import type { Clause } from './clauses'
import { showsFailure } from './own-words'
import { isNegated, meantRoles, moodOf, readingOf } from './readings'

/** Two roles further apart than this are not read together. */
const REACH = 4

/** How much each kind of evidence counts: the more general, the more it carries to new wording. */
const STRENGTH = { reading: 1.5, role: 1, pair: 0.6, word: 0.6 }

export type Features = Map<string, number>

function addClause(features: Features, clause: Clause, index: number): void {
  const mood = moodOf(clause)
  const reading = readingOf(clause)
  const roles = meantRoles(clause, reading)
  features.set(`${index === 0 ? 'first' : 'later'}:${reading}`, STRENGTH.reading)
  features.set(`${index === 0 ? 'first' : 'later'}:${mood}`, STRENGTH.role)
  features.set(`any:${reading}`, STRENGTH.reading)
  features.set(`${index === 0 ? '^^' : '^'}${roles[0]}`, STRENGTH.role)
  if (roles.length === 1) features.set(`alone:${roles[0]}`, STRENGTH.role)
  roles.forEach((role, at) => {
    features.set(`role:${role}`, STRENGTH.role)
    features.set(`${mood}:${role}`, STRENGTH.role)
    features.set(`${role}>${roles[at + 1] ?? '$'}`, STRENGTH.pair)
    for (const other of roles.slice(at + 1, at + 1 + REACH)) {
      if (role === 'word' || other === 'word') continue
      features.set([role, other].sort().join('+'), STRENGTH.pair)
    }
  })
  const sign = isNegated(clause) ? '!' : ''
  const words = clause.words.map((word) => word.replace(/^\d.*/, '0'))
  for (const word of words) features.set(sign + word, STRENGTH.word)
  features.set(`^${words[0]}_${words[1] ?? ''}`, STRENGTH.word)
}

function outcomeOf(pasted: string): string {
  if (showsFailure(pasted)) return 'failure'
  return /passed|success|\bok\b|✓|erfolgreich/i.test(pasted) ? 'pass' : 'other'
}

/** The evidence in a prompt, by name; empty if the person said nothing of their own. */
export function featuresOf(clauses: Clause[], pasted: string): Features {
  const features: Features = new Map()
  const [first] = clauses
  if (!first) return features
  clauses.forEach((clause, index) => addClause(features, clause, index))
  const readings = clauses.map(readingOf).filter((reading) => reading !== 'plain')
  features.set(`from:${readings[0] ?? 'plain'}:to:${readings.at(-1) ?? 'plain'}`, STRENGTH.role)
  features.set(`last:${readingOf(clauses.at(-1) ?? first)}`, STRENGTH.role)
  if (pasted) features.set(`pasted:${outcomeOf(pasted)}`, STRENGTH.reading)
  features.set(`${readings.length > 0 ? 'judges' : 'plain'}:${moodOf(first)}`, STRENGTH.reading)
  features.set('bias:', STRENGTH.role)
  // Otherwise a long message would be sure of itself merely by having many words.
  const scale = features.size ** -0.25
  for (const [name, strength] of features) features.set(name, strength * scale)
  return features
}
