import { THRESHOLD } from '@/lib/domain/confidence/points'
import type { Effect, Tally } from '@/lib/domain/confidence/tally'
import type { Clock } from '@/lib/domain/ids'
import { createLearning } from '@/lib/domain/learning/create'
import { archive, restore } from '@/lib/domain/learning/decisions'
import { fingerprintsOf, isActive, type Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { shareAProject } from '@/lib/domain/learning/scope'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import { relate } from '@/lib/domain/similarity/relation'
import { latest } from '@/lib/domain/time'
import type { Update } from './merge'

export function canBePromoted(copy: Learning): boolean {
  return isActive(copy) && copy.project !== null
}

/** Why these learnings are no candidate for one global rule, if they are not. */
export function promotionProblem(copies: Learning[]): Sentence | null {
  const [first] = copies
  if (
    !first ||
    !copies.every(canBePromoted) ||
    copies.every((copy) => shareAProject(first, copy))
  ) {
    return {
      de: 'Für eine Regel für alle Projekte braucht es aktive Learnings aus mindestens zweien.',
      en: 'A rule for all projects needs active learnings from at least two.',
    }
  }
  const opposite = copies.find((copy) => relate(first.content, copy.content) === 'conflict')
  if (!opposite) return null
  return {
    de: `„${first.slug}“ und „${opposite.slug}“ widersprechen sich. Jedes Projekt behält seine Regel.`,
    en: `"${first.slug}" and "${opposite.slug}" contradict each other. Each project keeps its rule.`,
  }
}

/** The copy whose wording is offered first: one in both languages, then the most trusted. */
export function bestWorded(copies: Learning[]): Learning {
  const rank = ({ content, tally }: Learning): number =>
    Object.keys(content.text).length * 1000 - (content.outdated ? 500 : 0) + tally.points
  return copies.reduce((best, copy) => (rank(copy) > rank(best) ? copy : best))
}

/** One approved global learning in the words of `wording`. It supersedes the copies and adds up their counts. */
export function promote(
  copies: Learning[],
  wording: Pick<Learning, 'content' | 'origin'>,
  clock: Clock,
): { global: Learning; updates: Update[] } {
  const problem = promotionProblem(copies)
  if (problem) throw new Refusal('invalid', problem)
  const { author, authorId } = wording.origin
  const points = Math.max(THRESHOLD.recurring, ...copies.map(({ tally }) => tally.points))
  const draft = { content: wording.content, project: null, source: 'promotion', points }
  const created = createLearning({ ...draft, author, authorId }, clock)
  const aliases = new Set(copies.flatMap(fingerprintsOf))
  aliases.delete(created.fingerprint)
  const tally = copies.reduce((sum, copy) => added(sum, copy.tally), {
    ...created.tally,
    observations: 0,
    recurred: true,
  })
  return {
    global: { ...created, verdict: 'approved', aliases: [...aliases], tally },
    updates: copies.map((learning) => ({
      learning,
      changes: [archive(DECISION_REASONS.promoted.en, clock, created.id)],
    })),
  }
}

/** `superseded` are the learnings that name it as their successor. */
export function canBeDemoted(global: Learning, superseded: Learning[]): boolean {
  return (
    global.project === null && isActive(global) && superseded.some((copy) => copy.project !== null)
  )
}

/** The way back. */
export function demote(global: Learning, superseded: Learning[], clock: Clock): Update[] {
  const copies = superseded.filter((copy) => copy.project !== null)
  const [first] = copies
  if (!first || !canBeDemoted(global, copies)) {
    throw new Refusal('invalid', {
      de: `„${global.slug}“ ist keine aktive Regel für alle Projekte, die deren Learnings ersetzt hat.`,
      en: `"${global.slug}" is not an active rule for all projects that replaced their own learnings.`,
    })
  }
  return [
    ...copies.map((learning) => ({ learning, changes: [restore(clock)] })),
    { learning: global, changes: retreat(first, clock) },
  ]
}

/**
 * Moves the archived rule back into a project. If it stayed global, no other project could add the
 * same text.
 */
export function retreat(to: Learning, clock: Clock): Update['changes'] {
  return [
    { kind: 'move', project: to.project, at: clock.now().toISOString() },
    archive(DECISION_REASONS.demoted.en, clock, to.id),
  ]
}

function added(sum: Tally, more: Tally): Tally {
  const effect = { ...sum.effect }
  for (const outcome of Object.keys(effect) as (keyof Effect)[]) {
    effect[outcome] += more.effect[outcome]
  }
  return {
    ...sum,
    effect,
    observations: sum.observations + more.observations,
    applied: sum.applied + more.applied,
    helped: sum.helped + more.helped,
    failed: sum.failed + more.failed,
    tokens: sum.tokens + more.tokens,
    lastApplied: more.lastApplied ? latest(more.lastApplied, sum.lastApplied) : sum.lastApplied,
  }
}
