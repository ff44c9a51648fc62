// Checks a change against the limits. It runs when the change is proposed, approved and written.
import { REDACTED } from '@/lib/domain/redaction/patterns'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import { addDays } from '@/lib/domain/time'
import { changePercent } from './distance'
import { changesGrants } from './front-matter'
import type { Limits } from './limits'
import type { Edit, SkillState } from './skill'
import { redactedLines } from './text'

export interface Rules {
  limits: Limits
  now: Date
  /** On a laptop a breach also names its key, which people need for integration.json. */
  namesKeys?: true
}

export interface Breach {
  rule: keyof Limits | 'stale' | 'front_matter' | 'redaction' | 'on_its_way'
  sentence: Sentence
}

type Subject = Pick<SkillState, 'name' | 'text' | 'refinedAt'>

/** `null` once it is over. */
export function cooldownEnd({ refinedAt }: Subject, { limits, now }: Rules): string | null {
  const end = refinedAt && addDays(refinedAt, limits.cooldown_days)
  return end && end > now.toISOString() ? end : null
}

/** What stands against this edit, or without one against any. The change is measured here. */
function breachesOf(
  skill: Subject,
  corrections: number,
  edit: Pick<Edit, 'base' | 'content'> | null,
  rules: Rules,
): Breach[] {
  const { name } = skill
  const { max_change_percent: most, min_corrections: least, cooldown_days: days } = rules.limits
  const breaches: Breach[] = []
  const key = (limit: keyof Limits): string => (rules.namesKeys ? ` (${limit})` : '')
  const add = (rule: Breach['rule'], en: string, de: string): void =>
    void breaches.push({ rule, sentence: { en, de } })
  if (!rules.limits.enable_learning) breaches.push(switchedOff(rules))
  if (corrections < least) {
    add(
      'min_corrections',
      `${name} has ${corrections} of ${least} corrections that a change needs${key('min_corrections')}.`,
      `${name} hat ${corrections} von ${least} Korrekturen, die eine Änderung braucht${key('min_corrections')}.`,
    )
  }
  const end = cooldownEnd(skill, rules)?.slice(0, 16).replace('T', ' ')
  if (end) {
    add(
      'cooldown_days',
      `${name} is in its cooldown of ${days} days until ${end} UTC${key('cooldown_days')}.`,
      `${name} ruht ${days} Tage lang, noch bis ${end} UTC${key('cooldown_days')}.`,
    )
  }
  if (!edit) return breaches
  if (skill.text !== edit.base) breaches.push(stale(name))
  const percent = changePercent(edit.base, edit.content)
  if (percent > most) {
    add(
      'max_change_percent',
      `This changes ${percent}% of ${name}, and at most ${most}% may change at once${key('max_change_percent')}. Propose a smaller change.`,
      `Das ändert ${percent.toLocaleString('de')} % von ${name}; auf einmal sind höchstens ${most.toLocaleString('de')} % erlaubt${key('max_change_percent')}. Schlage eine kleinere Änderung vor.`,
    )
  }
  if (changesGrants(edit.base, edit.content)) {
    add(
      'front_matter',
      'The front matter can grant tools and permissions, so refinement changes nothing in it but a one-line description.',
      'Der Kopf (Front Matter) kann Werkzeuge und Rechte vergeben. Eine Verbesserung ändert darin höchstens die einzeilige Beschreibung.',
    )
  }
  if (redactedLines(edit.base).join('\n') !== redactedLines(edit.content).join('\n')) {
    add(
      'redaction',
      `Refinement does not add, change or remove a line with a secret or personal data (shown as ${REDACTED}). Edit such a line by hand.`,
      `Zeilen mit Geheimnissen oder persönlichen Daten (hier ${REDACTED}) fügt eine Verbesserung weder hinzu, noch ändert oder entfernt sie welche. Bearbeite sie von Hand.`,
    )
  }
  return breaches
}

/** The same check with the skill's current evidence. Only one change can be in progress. */
export function breachesNow(
  skill: SkillState,
  edit: Pick<Edit, 'base' | 'content'> | null,
  rules: Rules,
): Breach[] {
  return skill.approved ? [ON_ITS_WAY] : breachesOf(skill, skill.corrections.length, edit, rules)
}

/** What stands against writing the approved change into a file. A rollback is always allowed. */
export function breachesAtWriting(skill: SkillState, file: string, rules: Rules): Breach[] {
  const { approved, name } = skill
  if (!approved || approved.base !== file) return [stale(name)]
  if (approved.restores !== null) return []
  return breachesOf({ ...skill, text: file }, approved.corrections, approved, rules)
}

export function refuseBreaches(breaches: Breach[]): void {
  if (breaches.length === 0) return
  const all = (language: keyof Sentence): string =>
    breaches.map(({ sentence }) => sentence[language]).join('\n')
  const kind = breaches.some(({ rule }) => rule === 'stale') ? 'stale' : 'forbidden'
  throw new Refusal(kind, { en: all('en'), de: all('de') })
}

export function switchedOff({ namesKeys }: Rules): Breach {
  const key = namesKeys ? ' (enable_learning: false)' : ''
  return {
    rule: 'enable_learning',
    sentence: {
      en: `Refinement of skills is switched off here${key}.`,
      de: `Das Verbessern von Skills ist hier ausgeschaltet${key}.`,
    },
  }
}

export const ON_ITS_WAY: Breach = {
  rule: 'on_its_way',
  sentence: {
    en: 'An approved change is still on its way to a checkout. Wait for it, or undo it.',
    de: 'Eine freigegebene Änderung ist noch auf dem Weg in einen Checkout. Warte darauf oder nimm sie zurück.',
  },
}

function stale(name: string): Breach {
  return {
    rule: 'stale',
    sentence: {
      en: `${name} has changed since this was proposed, and is not overwritten. It needs a new proposal.`,
      de: `${name} hat sich seit dem Vorschlag geändert und wird nicht überschrieben. Es braucht einen neuen Vorschlag.`,
    },
  }
}
