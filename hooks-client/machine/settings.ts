import { THRESHOLD, toConfidence } from '@/lib/domain/confidence/points'
import { LANGUAGES, type Language } from '@/lib/domain/content/content'
import { TOOL_BUDGET } from '@/lib/domain/delivery/budget'
import { Refusal } from '@/lib/domain/refusal'
import { readIfThere, replaceFile, withoutBom } from './files'
import { homeFile } from './home'

export interface Settings {
  /** `null` follows the user's prompts in a session, and the system's language elsewhere. */
  language: Language | null
  /** What triggers and session-start text need. */
  minConfidence: number
  maxLessonsPerInjection: number
  injectionBudgetBytes: number
  /** More programs that run their arguments as a command. */
  wrappers: string[]
  /** Whether a session's end commits and pushes the team file. */
  autoPush: boolean
  /** Folders and git repositories that `template-update` pulls. */
  packs: string[]
  /** Whether corrections and stated rules lead to a request to save them. */
  noticing: boolean
  /** Whether the agent gets advice after several corrections in a row. */
  escalation: boolean
  /** Whether fixes for errors are captured, and those captures offered. */
  errorMemory: boolean
  /** Whether the agent is asked to say which note it applies. */
  acknowledgement: boolean
  paused: boolean
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  minConfidence: toConfidence(THRESHOLD.trigger),
  maxLessonsPerInjection: TOOL_BUDGET.learnings,
  injectionBudgetBytes: TOOL_BUDGET.bytes,
  wrappers: [],
  autoPush: false,
  packs: [],
  noticing: true,
  escalation: true,
  errorMemory: true,
  acknowledgement: true,
  paused: false,
}

type Check = { accepts(value: unknown): boolean; form: string }
const within = (min: number, limit: number): Check => ({
  accepts: (value) => typeof value === 'number' && value >= min && value <= limit,
  form: `${min} … ${limit}`,
})
const flag: Check = { accepts: (value) => typeof value === 'boolean', form: 'true | false' }
const list: Check = {
  accepts: (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  form: '["…", "…"]',
}

// Checked by hand, because every hook reads the settings and a schema library is slow to load.
const CHECKS: Record<keyof Settings, Check> = {
  language: {
    accepts: (value) => value === null || LANGUAGES.some((language) => language === value),
    form: 'de | en | null',
  },
  minConfidence: within(0, 1),
  maxLessonsPerInjection: within(1, 20),
  // The host passes at most 10,000 characters on to the model.
  injectionBudgetBytes: within(200, 9000),
  wrappers: list,
  autoPush: flag,
  packs: list,
  noticing: flag,
  escalation: flag,
  errorMemory: flag,
  acknowledgement: flag,
  paused: flag,
}

export function settingsFile(): string {
  return homeFile('config.json')
}

/** Never fails: what cannot be read stays at its default, and is named in `problems`. */
export function inspectSettings(): { settings: Settings; problems: Refusal[] } {
  const settings = { ...DEFAULT_SETTINGS }
  const problems: Refusal[] = []
  const saved = readSaved()
  if (saved instanceof Refusal) return { settings, problems: [saved] }
  for (const [key, value] of Object.entries(saved)) {
    const problem = problemWith(key, value)
    if (problem) problems.push(problem)
    else Object.assign(settings, { [key]: value })
  }
  return { settings, problems }
}

export function readSettings(): Settings {
  return inspectSettings().settings
}

export function saveSetting(key: string, value: unknown): void {
  const saved = problemWith(key, value) ?? readSaved()
  if (saved instanceof Refusal) throw saved
  replaceFile(settingsFile(), `${JSON.stringify({ ...saved, [key]: value }, null, 2)}\n`)
}

/** The chosen language, else the one `spoken` in the session's prompts, else the system's. */
export function userLanguage(settings: Settings, spoken?: Language | null): Language {
  return settings.language ?? spoken ?? systemLanguage()
}

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return /^de/i.test(LC_ALL || LC_MESSAGES || LANG || systemLocale()) ? 'de' : 'en'
}

// Asking Intl takes milliseconds, and on Linux it would only repeat the variables.
function systemLocale(): string {
  return process.platform === 'linux' ? 'en' : Intl.DateTimeFormat().resolvedOptions().locale
}

function readSaved(): object | Refusal {
  try {
    const saved: unknown = JSON.parse(withoutBom(readIfThere(settingsFile()) ?? '').trim() || '{}')
    if (saved && typeof saved === 'object' && !Array.isArray(saved)) return saved
    throw new Error('not an object')
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error)
    return new Refusal('invalid', {
      en: `${settingsFile()} cannot be read (${cause}). Mend or delete it.`,
      de: `${settingsFile()} ist nicht lesbar (${cause}). Korrigiere oder lösche die Datei.`,
    })
  }
}

function problemWith(key: string, value: unknown): Refusal | null {
  if (!Object.hasOwn(CHECKS, key)) {
    const known = Object.keys(CHECKS).join(', ')
    return new Refusal('invalid', {
      en: `There is no setting "${key}". The settings are: ${known}.`,
      de: `Die Einstellung „${key}“ gibt es nicht. Es gibt: ${known}.`,
    })
  }
  const { accepts, form } = CHECKS[key as keyof Settings]
  if (accepts(value)) return null
  return new Refusal('invalid', {
    en: `The setting "${key}" takes ${form}, not ${JSON.stringify(value)}.`,
    de: `Die Einstellung „${key}“ erwartet ${form}, nicht ${JSON.stringify(value)}.`,
  })
}
