import { likenessOf } from '@/lib/domain/similarity/relation'
import { isActive, shareAFingerprint, type Learning } from './learning'
import { shareAProject } from './scope'

export interface Duplicate {
  of: Learning
  /** If not, it is a near-duplicate: only the mistakes are worded alike. */
  saysTheSame: boolean
}

/** How a new learning stands to those that exist. */
export interface Admission {
  /** In its project or global. The new one is then not added. */
  duplicate: Duplicate | null
  /** Opposite rules that it could meet. It is added and flagged. */
  conflicts: Learning[]
  /** The same rule in other projects. It is added, and both count as recurring. */
  recurrences: Learning[]
}

/** `candidates` come from a store's index: those with its fingerprint, and the similar ones. */
export function admit(learning: Learning, candidates: Learning[]): Admission {
  const admission: Admission = { duplicate: null, conflicts: [], recurrences: [] }
  for (const other of candidates) {
    if (other.id === learning.id) continue
    const identical = shareAFingerprint(learning, other)
    const near = shareAProject(learning, other)
    // An archived or graduated learning blocks only an identical text, not a similar one.
    if (!isActive(other) && !(identical && near)) continue
    const likeness = identical ? 'same' : likenessOf(learning.content, other.content)
    if (likeness === 'conflict' && near) admission.conflicts.push(other)
    if (likeness !== 'same' && likeness !== 'sameMistake') continue
    const same = likeness === 'same'
    if (!near && same) admission.recurrences.push(other)
    if (near && outranks({ of: other, saysTheSame: same }, admission.duplicate)) {
      admission.duplicate = { of: other, saysTheSame: same }
    }
  }
  return admission
}

/** The duplicate that keeps it from being added. Its author can `force` it past a near-duplicate. */
export function refusedAs({ duplicate }: Admission, force: boolean): Duplicate | null {
  return force && !duplicate?.saysTheSame ? null : duplicate
}

/** A repeat is one more observation only of a rule that is in force and says the same. */
export function countsAsObserved(duplicate: Duplicate): boolean {
  return duplicate.saysTheSame && isActive(duplicate.of)
}

function outranks(found: Duplicate, best: Duplicate | null): boolean {
  const rank = ({ of, saysTheSame }: typeof found): number =>
    Number(saysTheSame) * 2 + Number(isActive(of))
  return !best || rank(found) > rank(best)
}
