// A skill in words, for the terminal and for the host's dialog.
import type { Language } from '@/lib/domain/content/content'
import { breachesNow, cooldownEnd } from '@/lib/domain/refinement/check'
import { DRIFT_WARNING_PERCENT, driftPercent } from '@/lib/domain/refinement/history'
import { skillWords } from '@/lib/i18n/skills/skills'
import type { OpenSkill } from './refresh'

/** Change, corrections and cooldown, each as a label and a value. */
export function metersOf({ skill, rules }: OpenSkill, language: Language): [string, string][] {
  const words = skillWords[language]
  const { max_change_percent, min_corrections } = rules.limits
  const end = cooldownEnd(skill, rules)
  return [
    [words.change, words.ofAtMost(skill.proposal?.changePercent, max_change_percent)],
    [words.corrections, words.of(skill.corrections.length, min_corrections)],
    [words.cooldown, end ? words.until(end.slice(0, 10)) : words.noCooldown],
  ]
}

/** What stands against the open proposal, and the warning about drift. */
export function warningsOf({ skill, rules }: OpenSkill, language: Language): string[] {
  const drift = driftPercent(skill)
  const breaches = skill.proposal || skill.approved ? breachesNow(skill, skill.proposal, rules) : []
  return [
    ...breaches.map(({ sentence }) => sentence[language]),
    ...(drift > DRIFT_WARNING_PERCENT ? [skillWords[language].driftWarning(drift)] : []),
  ]
}
