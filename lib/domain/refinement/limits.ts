// The bounds of refinement, under the names that integration.json and `admin set` use.
import type { Sentence } from '@/lib/domain/refusal'

export interface Limits {
  max_change_percent: number
  min_corrections: number
  cooldown_days: number
  enable_learning: boolean
}

export const BASELINE: Limits = {
  max_change_percent: 20,
  min_corrections: 3,
  cooldown_days: 7,
  enable_learning: true,
}

export const NUMBER_LIMITS = ['max_change_percent', 'min_corrections', 'cooldown_days'] as const
export type NumberLimit = (typeof NUMBER_LIMITS)[number]

/** Keeps a cooldown's end within the calendar. */
const HIGHEST = 100_000

export function strictest(...given: Partial<Limits>[]): Limits {
  const all = (key: NumberLimit): number[] => [BASELINE, ...given].flatMap((it) => it[key] ?? [])
  return {
    max_change_percent: Math.min(...all('max_change_percent')),
    min_corrections: Math.max(...all('min_corrections')),
    cooldown_days: Math.max(...all('cooldown_days')),
    enable_learning: given.every(({ enable_learning }) => enable_learning !== false),
  }
}

/** The values that are at least as strict as `than`. */
export function rangeOf(key: NumberLimit, than = BASELINE): { min: number; max: number } {
  return key === 'max_change_percent'
    ? { min: 0, max: than[key] }
    : { min: than[key], max: HIGHEST }
}

/** Completes "It must be …" and "Erlaubt ist: …". */
export function expectedOf(key: NumberLimit, than = BASELINE): Sentence {
  const { min, max } = rangeOf(key, than)
  return key === 'max_change_percent'
    ? {
        en: `a number from ${min} to ${max}, since it may only be lowered`,
        de: `eine Zahl von ${min} bis ${max}, denn die Grenze lässt sich nur senken`,
      }
    : {
        en: `a whole number from ${min} to ${max}, since it may only be raised`,
        de: `eine ganze Zahl von ${min} bis ${max}, denn die Grenze lässt sich nur erhöhen`,
      }
}

/** What tightens `than`, and a sentence for each value that is looser or no value at all. */
export function readLimits(
  given: Record<string, unknown>,
  than = BASELINE,
  nameOf = (key: keyof Limits): Sentence => ({ de: key, en: key }),
): { limits: Partial<Limits>; problems: Sentence[] } {
  const limits: Partial<Limits> = {}
  const problems: Sentence[] = []
  const complain = (key: keyof Limits, expected: Sentence): void => {
    const value = String(given[key]).slice(0, 40)
    problems.push({
      en: `${nameOf(key).en} cannot be ${value}. It must be ${expected.en}.`,
      de: `${nameOf(key).de} kann nicht ${value} sein. Erlaubt ist: ${expected.de}.`,
    })
  }
  for (const key of NUMBER_LIMITS) {
    const text = String(given[key] ?? '').trim()
    if (!text) continue
    const value = Number(text.replace(',', '.'))
    const { min, max } = rangeOf(key, than)
    const isWhole = key === 'max_change_percent' || Number.isInteger(value)
    if (isWhole && value >= min && value <= max) limits[key] = value
    else complain(key, expectedOf(key, than))
  }
  const enabled = String(given.enable_learning ?? true).toLowerCase()
  if (enabled === 'false') limits.enable_learning = false
  else if (enabled !== 'true')
    complain('enable_learning', { en: 'true or false', de: 'true oder false' })
  return { limits, problems }
}
