// A learning that is written into a skill, and so no longer delivered.
import { LANGUAGES } from '@/lib/domain/content/content'
import type { Clock } from '@/lib/domain/ids'
import { graduate, restore } from '@/lib/domain/learning/decisions'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import type { Update } from '@/lib/domain/proposals/merge'
import { Refusal } from '@/lib/domain/refusal'
import { relateRules } from '@/lib/domain/similarity/rules'
import { breachesNow, refuseBreaches, type Rules } from './check'
import { draftWith, holds } from './draft'
import { lessonOf } from './lessons'
import { targetOf } from './name'
import { type Offer, textMissing } from './propose'
import type { Skill } from './skill'

/** The offer that embeds a learning, which graduates once the change is written. */
export function graduationOffer(skill: Skill, learning: Learning, rules: Rules): Offer {
  if (!isActive(learning)) {
    throw new Refusal('stale', {
      en: `${learning.slug} is archived or graduated already.`,
      de: `${learning.slug} ist schon archiviert oder in einen Skill übernommen.`,
    })
  }
  refuseBreaches(breachesNow(skill, null, rules))
  if (skill.text === null) throw textMissing(skill.name)
  return { ...draftWith(skill.text, learning), drafter: 'person', graduating: [learning.id] }
}

/** Whether the text has the learning's rule, in either language, or a line that says the same. */
export function embeds(text: string, learning: Learning): boolean {
  const rules = LANGUAGES.map((language) => lessonOf(learning, language).line)
  const saysIt = (line: string) => rules.some((rule) => relateRules(rule, line) === 'same')
  return rules.some((rule) => holds(text, rule)) || text.split('\n').some(saysIt)
}

/**
 * What the last version has embedded graduates, unless its line was edited out before. What a
 * rollback or a later change has taken out comes back.
 */
export function graduationsAfter(
  { name, versions }: Skill,
  load: (id: string) => Learning | undefined,
  clock: Clock,
): Update[] {
  const { content = '', graduated = [] } = versions.at(-1) ?? {}
  const target = targetOf(name)
  const loadAll = (ids: string[]): Learning[] => [...new Set(ids)].flatMap((id) => load(id) ?? [])
  const embedded = loadAll(graduated).filter((each) => isActive(each) && embeds(content, each))
  const dislodged = loadAll(versions.flatMap((version) => version.graduated)).filter(
    (each) =>
      each.end?.status === 'graduated' && each.end.target === target && !embeds(content, each),
  )
  return [
    ...embedded.map((learning) => ({ learning, changes: [graduate(target, clock)] })),
    ...dislodged.map((learning) => ({ learning, changes: [restore(clock)] })),
  ]
}
