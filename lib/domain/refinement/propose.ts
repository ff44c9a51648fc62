import type { Clock } from '@/lib/domain/ids'
import { reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import { breachesNow, refuseBreaches, type Rules } from './check'
import { changePercent } from './distance'
import { draftFor } from './draft'
import type { Skill, SkillProposal } from './skill'
import { keptText } from './text'

export type Offer = Pick<SkillProposal, 'content' | 'drafter' | 'author'> &
  Partial<Pick<SkillProposal, 'learningIds' | 'graduating' | 'coauthorIds' | 'offered'>>

/** Replaces the open proposal, if the limits allow this one. */
export function propose(skill: Skill, offer: Offer, rules: Rules, clock: Clock): Skill {
  const { text: base, name } = skill
  const content = keptText(offer.content)
  refuseBreaches(breachesNow(skill, base === null ? null : { base, content }, rules))
  if (base === null) throw textMissing(name)
  if (content === base) {
    throw new Refusal('invalid', {
      en: `That is what ${name} says already, so there is nothing to change.`,
      de: `Das steht schon in ${name}; es gibt nichts zu ändern.`,
    })
  }
  const proposal: SkillProposal = {
    id: clock.newId(),
    base,
    content,
    changePercent: changePercent(base, content),
    drafter: offer.drafter,
    author: offer.author,
    coauthorIds: offer.coauthorIds,
    offered: offer.offered,
    learningIds: offer.learningIds ?? [],
    graduating: offer.graduating ?? [],
    createdAt: clock.now().toISOString(),
  }
  return { ...skill, proposal }
}

/** Brings Lehrgeld's own draft up to date with the text, the lessons and the limits. */
export function redraft(skill: Skill, linked: Learning[], rules: Rules, clock: Clock): Skill {
  const { proposal, text, corrections } = skill
  if (text === null || (proposal && proposal.drafter !== 'lehrgeld')) return skill
  if (breachesNow(skill, null, rules).length > 0) return skill
  const learnings = linked.filter((each) => reachesAgents(each) && each.verdict !== 'rejected')
  const draft = draftFor(text, learnings, corrections, rules.limits.max_change_percent)
  if (draft && draft.content === proposal?.content && proposal.base === text) return skill
  const fits = draft && breachesNow(skill, { ...draft, base: text }, rules).length === 0
  if (!fits || keptText(draft.content) !== draft.content) return { ...skill, proposal: null }
  return propose(skill, { ...draft, drafter: 'lehrgeld' }, rules, clock)
}

export function textMissing(name: string): Refusal {
  return new Refusal('unavailable', {
    en: `The text of ${name} is not here yet. It comes with the next sync of a laptop that has the file.`,
    de: `Der Text von ${name} ist noch nicht da. Er kommt mit dem nächsten Abgleich eines Rechners, der die Datei hat.`,
  })
}
