import type { Clock } from '@/lib/domain/ids'
import type { Change } from '@/lib/domain/learning/changes'
import { archive } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { fingerprintsOf, isActive, type Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { shareAProject } from '@/lib/domain/learning/scope'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import { isAsWide } from './narrowing'

/** Changes for one learning of the several that a decision touches. */
export interface Update {
  learning: Learning
  changes: Change[]
}

/** Why `target` cannot stand in for `copy`, if it cannot: whoever had the copy must get the target. */
export function mergeProblem(target: Learning, copy: Learning): Sentence | null {
  if (target.id === copy.id || !isActive(target) || !isActive(copy)) {
    return {
      de: 'Zusammenführen lassen sich nur zwei verschiedene Learnings, die beide aktiv sind.',
      en: 'Only two different learnings that are both active can be merged.',
    }
  }
  if (!shareAProject(target, copy) || (copy.project === null && target.project !== null)) {
    return {
      de: `„${target.slug}“ gilt nicht überall, wo „${copy.slug}“ gilt. Mache stattdessen eine Regel für alle Projekte daraus.`,
      en: `"${target.slug}" does not apply everywhere that "${copy.slug}" does. Make it a rule for all projects instead.`,
    }
  }
  if (!isAsWide(target.content.appliesTo, copy.content.appliesTo)) {
    return {
      de: `„${target.slug}“ gilt nicht in allen Ordnern, in denen „${copy.slug}“ gilt. Erweitere zuerst seine Ordner.`,
      en: `"${target.slug}" does not apply in every folder that "${copy.slug}" does. Widen its folders first.`,
    }
  }
  if (copy.audience === 'team' && target.audience !== 'team') {
    return {
      de: `„${target.slug}“ ist noch nicht veröffentlicht und kann „${copy.slug}“ deshalb nicht ersetzen.`,
      en: `"${target.slug}" is not published yet, so it cannot replace "${copy.slug}".`,
    }
  }
  return null
}

/** The target stays as it is worded, and counts each copy as an observation. The copies end. */
export function merge(target: Learning, copies: Learning[], clock: Clock): Update[] {
  for (const copy of copies) {
    const problem = mergeProblem(target, copy)
    if (problem) throw new Refusal('invalid', problem)
  }
  const absorbed = copies.flatMap((copy): Change[] => [
    { kind: 'alias', fingerprints: fingerprintsOf(copy) },
    happened('observed', clock, { points: copy.tally.points }),
  ])
  return [
    { learning: target, changes: absorbed },
    ...copies.map((learning) => ({
      learning,
      changes: [archive(DECISION_REASONS.merged.en, clock, target.id)],
    })),
  ]
}
