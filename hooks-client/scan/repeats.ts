// Counts findings, and groups those that are about the same thing.
import { isSameSubject } from '@/lib/domain/signals/subject'
import { relateRules } from '@/lib/domain/similarity/rules'
import type { Finding } from './finding'

/** Bounds the memory. When it is reached, the rarer half is dropped. */
const MAX_SUBJECTS = 10_000
/** A term that so many groups have says little, and would make grouping quadratic. */
const MAX_GROUPS_PER_TERM = 100
/** A group is recognised by its most frequent wordings. */
const WORDINGS_COMPARED = 4

/** All findings with the very same terms; it quotes the latest. */
export interface Subject extends Finding {
  key: string
  times: number
  at: string
}

export interface Group {
  /** The most frequent first. */
  subjects: [Subject, ...Subject[]]
  times: number
  at: string
}

export class Repeats {
  private readonly subjects = new Map<string, Subject>()

  /** Gives the key of the finding's subject. */
  add(finding: Finding, at: string): string {
    const terms = [...new Set(finding.terms)].sort()
    const key = [finding.kind, ...terms].join(' ')
    const known = this.subjects.get(key)
    if (known && known.at >= at) {
      known.times++
      return key
    }
    if (!known && this.subjects.size >= MAX_SUBJECTS) this.dropRarest()
    // A copy, since a piece of a string keeps the whole transcript line alive.
    const subject = structuredClone({ ...finding, terms, key, at, times: (known?.times ?? 0) + 1 })
    this.subjects.set(subject.key, subject)
    return subject.key
  }

  /** The most repeated first. */
  groups(): Group[] {
    const groups: Group[] = []
    const byTerm = new Map<string, Set<Group>>()
    for (const subject of [...this.subjects.values()].sort(byRepeats)) {
      const near = new Set(subject.terms.flatMap((term) => [...(byTerm.get(term) ?? [])]))
      let group = [...near].find(({ subjects }) =>
        subjects.slice(0, WORDINGS_COMPARED).some((other) => areAlike(subject, other)),
      )
      if (group) {
        group.subjects.push(subject)
        group.times += subject.times
        if (subject.at > group.at) group.at = subject.at
      } else groups.push((group = { subjects: [subject], times: subject.times, at: subject.at }))
      for (const term of subject.terms) {
        const holders = byTerm.get(term) ?? new Set()
        if (holders.size < MAX_GROUPS_PER_TERM) byTerm.set(term, holders.add(group))
      }
    }
    return groups.sort(byRepeats)
  }

  private dropRarest(): void {
    const rarest = [...this.subjects.values()].sort(byRepeats).slice(MAX_SUBJECTS / 2)
    for (const { key } of rarest) this.subjects.delete(key)
  }
}

function byRepeats(a: Pick<Group, 'times' | 'at'>, b: Pick<Group, 'times' | 'at'>): number {
  return b.times - a.times || Number(b.at > a.at) - Number(b.at < a.at)
}

function areAlike(a: Subject, b: Subject): boolean {
  if (a.kind !== b.kind || !isSameSubject(a.terms, b.terms)) return false
  return a.kind === 'fix' || a.kind === 'lesson' || relateRules(a.text, b.text) !== 'conflict'
}
