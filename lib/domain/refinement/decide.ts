// Decisions on a skill's proposal. The caller checks who may make them.
import type { Clock } from '@/lib/domain/ids'
import { Refusal } from '@/lib/domain/refusal'
import { breachesNow, refuseBreaches, type Rules } from './check'
import { MAX_CORRECTIONS, type Decision, type Skill } from './skill'

export interface Verdict {
  /** The id of the proposal that the person saw; `null` if they saw that there is none. */
  seen: string | null
  by: string | null
  reason?: string
}

export function approve(skill: Skill, verdict: Verdict, rules: Rules, clock: Clock): Skill {
  const { proposal, name } = asSeen(skill, verdict.seen)
  refuseBreaches(breachesNow(skill, proposal, rules))
  if (!proposal) {
    throw new Refusal('not_found', {
      en: `There is no proposal for ${name}. Draft one with /suggest, or with \`lehrgeld skills propose ${name} --file FILE\`.`,
      de: `Für ${name} gibt es keinen Vorschlag. Entwirf einen mit /suggest oder mit \`lehrgeld skills propose ${name} --file DATEI\`.`,
    })
  }
  const { id, base, content, changePercent, graduating } = proposal
  return {
    ...decided(skill, 'approved', verdict, clock),
    approved: {
      ...{ id, base, content, changePercent, graduating },
      corrections: skill.corrections.length,
      restores: null,
      by: verdict.by,
      at: clock.now().toISOString(),
    },
  }
}

/** Also for evidence from which no draft has come. */
export function dismiss(skill: Skill, verdict: Verdict, clock: Clock): Skill {
  const { proposal, corrections, name } = asSeen(skill, verdict.seen)
  if (proposal || corrections.length > 0) return decided(skill, 'dismissed', verdict, clock)
  throw new Refusal('not_found', {
    en: `${name} has no proposal and no corrections to dismiss.`,
    de: `${name} hat weder einen Vorschlag noch Korrekturen, die sich verwerfen ließen.`,
  })
}

/** Until the change is written, or a newer proposal is there. */
export function canUndo({ approved, decision, proposal }: Skill): boolean {
  return approved !== null || (decision?.state === 'dismissed' && proposal === null)
}

export function undo(skill: Skill, id: string): Skill {
  const { approved, decision } = skill
  if (approved?.id === id && approved.restores !== null) return { ...skill, approved: null }
  if (!canUndo(skill) || decision?.id !== id || (approved && approved.id !== id)) {
    throw new Refusal('stale', {
      en: 'This decision can no longer be undone. A change that is written can be rolled back.',
      de: 'Diese Entscheidung lässt sich nicht mehr zurücknehmen. Eine geschriebene Änderung kannst du zurückrollen.',
    })
  }
  const back = new Set(decision.corrections.map(({ id }) => id))
  return {
    ...skill,
    text: skill.text ?? decision.text,
    proposal: decision.proposal,
    corrections: [...decision.corrections, ...skill.corrections].slice(-MAX_CORRECTIONS),
    learningIds: decision.learningIds.length ? decision.learningIds : skill.learningIds,
    usedIds: skill.usedIds.filter((used) => !back.has(used)),
    approved: null,
    decision: null,
  }
}

export function asSeen(skill: Skill, seen: string | null): Skill {
  if ((skill.proposal?.id ?? null) === seen) return skill
  throw new Refusal('stale', {
    en: 'The proposal was changed or decided while you were reading it. Nothing was done; read it again.',
    de: 'Der Vorschlag wurde geändert oder entschieden, während du ihn gelesen hast. Es wurde nichts getan; lies ihn noch einmal.',
  })
}

/** Either decision uses the evidence up. */
function decided(skill: Skill, state: Decision['state'], verdict: Verdict, clock: Clock): Skill {
  const { text, proposal, corrections, learningIds } = skill
  return {
    ...skill,
    text: null,
    proposal: null,
    corrections: [],
    learningIds: [],
    usedIds: [...skill.usedIds, ...corrections.map(({ id }) => id)].slice(-MAX_CORRECTIONS),
    decision: {
      ...{ text, proposal, corrections, learningIds },
      id: proposal?.id ?? clock.newId(),
      state,
      by: verdict.by,
      reason: verdict.reason ?? null,
      at: clock.now().toISOString(),
    },
  }
}
