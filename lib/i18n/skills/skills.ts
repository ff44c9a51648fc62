// A skill's measures and history, as the terminal, the dialog and the dashboard name them.
import { counted, defineWords } from '@/lib/i18n/words'

interface Period {
  uses: number
  corrections: number
}

interface Effect {
  before: Period
  after: Period
  verdict: 'rarer' | 'not_rarer' | 'too_early'
}

const percent = (value: number): string => `${value}%`
const prozent = (value: number): string => `${value.toLocaleString('de')}\u00a0%`
const period = ({ corrections, uses }: Period): string =>
  `${counted(corrections, 'correction', 'corrections')} in ${counted(uses, 'use', 'uses')}`
const zeitraum = ({ corrections, uses }: Period): string =>
  `${counted(corrections, 'Korrektur', 'Korrekturen')} bei ${counted(uses, 'Einsatz', 'Einsätzen')}`

const VERDICTS = {
  rarer: 'Corrections have become rarer',
  not_rarer: 'Corrections have not become rarer',
  too_early: 'Too early to tell',
}
const URTEILE = {
  rarer: 'Korrekturen sind seltener geworden',
  not_rarer: 'Korrekturen sind nicht seltener geworden',
  too_early: 'Noch zu früh für ein Urteil',
}

export const skillWords = defineWords({
  en: {
    skill: 'Skill',
    proposal: 'Proposal',
    change: 'Change',
    corrections: 'Corrections',
    cooldown: 'Cooldown',
    evidence: 'Evidence',
    versions: 'Versions',
    effect: 'Effect',
    percent,
    of: (count: number, needed: number) => `${count} of ${needed}`,
    ofAtMost: (change: number | undefined, limit: number) =>
      `${change === undefined ? '' : `${percent(change)} of `}at most ${percent(limit)}`,
    until: (day: string) => `until ${day}`,
    noCooldown: 'none',
    types: { rewrite: 'Rewrite', addition: 'Addition', removal: 'Removal' },
    versionKinds: { found: 'As found', refined: 'Refined', rolledBack: 'Rolled back' },
    driftWarning: (drift: number) =>
      `Warning: the total drift from the first version is ${percent(drift)}. Check that the skill still does what it was written for.`,
    verdicts: VERDICTS,
    period,
    effectText: ({ before, after, verdict }: Effect) =>
      `${VERDICTS[verdict]}: ${period(before)} before, ${period(after)} since.`,
  },
  de: {
    skill: 'Skill',
    proposal: 'Vorschlag',
    change: 'Änderung',
    corrections: 'Korrekturen',
    cooldown: 'Ruhezeit',
    evidence: 'Belege',
    versions: 'Fassungen',
    effect: 'Wirkung',
    percent: prozent,
    of: (count, needed) => `${count} von ${needed}`,
    ofAtMost: (change, limit) =>
      `${change === undefined ? '' : `${prozent(change)} von `}höchstens ${prozent(limit)}`,
    until: (day) => `bis ${day}`,
    noCooldown: 'keine',
    types: { rewrite: 'Umgeschrieben', addition: 'Ergänzt', removal: 'Gestrichen' },
    versionKinds: { found: 'Vorgefunden', refined: 'Verbessert', rolledBack: 'Wiederhergestellt' },
    driftWarning: (drift) =>
      `Achtung: Der Skill weicht insgesamt um ${prozent(drift)} von seiner ersten Fassung ab. Prüfe, ob er noch tut, wofür er geschrieben wurde.`,
    verdicts: URTEILE,
    period: zeitraum,
    effectText: ({ before, after, verdict }) =>
      `${URTEILE[verdict]}: vorher ${zeitraum(before)}, seitdem ${zeitraum(after)}.`,
  },
})
