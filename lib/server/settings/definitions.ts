import * as z from 'zod'
import { LANGUAGES } from '@/lib/domain/content/content'
import { BASELINE, expectedOf, type NumberLimit, rangeOf } from '@/lib/domain/refinement/limits'
import type { Sentence } from '@/lib/domain/refusal'
import { PUBLISH_POLICIES } from '@/lib/domain/team/publishing'

export interface Setting<Value> {
  /** Also reads the text that `lehrgeld admin set` passes, so numbers need `z.coerce`. */
  schema: z.ZodType<Value>
  fallback: NoInfer<Value>
  /** Completes "It must be …" and "Erlaubt ist: …". */
  expected: Sentence
  /** Never served or logged; only whether it is set. */
  secret?: true
  /** One of the limits of refinement, which laptops get with their next sync. */
  limit?: true
}

const setting = <Value>(definition: Setting<Value>) => definition

const origin = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin)

// The address is shown and audited, so it must not carry a key.
const apiAddress = z
  .url({ protocol: /^https?$/ })
  .max(500)
  .regex(/^[^@?#]+$/)

export const MAX_BACKUP_HOURS = 720
export const MAX_BACKUPS_KEPT = 1000

function wholeNumber(min: number, max: number, fallback: number): Setting<number> {
  const expected = {
    de: `eine ganze Zahl von ${min} bis ${max}`,
    en: `a whole number from ${min} to ${max}`,
  }
  return { schema: z.coerce.number().int().min(min).max(max), fallback, expected }
}

// fetch refuses an address with a user and a password in it.
const webhookAddress = z
  .url({ protocol: /^https?$/ })
  .max(2000)
  .regex(/^[^/]+\/\/[^/?#@]+([/?#]|$)/)

const oneLine = z.string().regex(/^\P{Cc}{1,1000}$/u)

function choice<const Value extends string>(
  values: readonly Value[],
  fallback: NoInfer<Value>,
): Setting<Value> {
  const expected = { de: values.join(' oder '), en: values.join(' or ') }
  return { schema: z.enum(values), fallback, expected }
}

function limit(key: NumberLimit): Setting<number> {
  const { min, max } = rangeOf(key)
  const number = z.coerce.number().min(min).max(max)
  const schema = key === 'max_change_percent' ? number : number.int()
  return { schema, fallback: BASELINE[key], expected: expectedOf(key), limit: true }
}

/** `openai` is any server with that API, such as a local llama.cpp. */
export const MODEL_PROVIDERS = ['off', 'anthropic', 'openai'] as const

/** `auto` goes by the address. */
export const WEBHOOK_FORMATS = ['auto', 'slack', 'teams', 'mattermost', 'json'] as const

export const SMTP_SECURITIES = ['starttls', 'tls', 'none'] as const

/** Every team setting, under the key that `lehrgeld admin set` takes. */
export const SETTINGS = {
  publish: choice(PUBLISH_POLICIES, 'review'),
  max_change_percent: limit('max_change_percent'),
  min_corrections: limit('min_corrections'),
  cooldown_days: limit('cooldown_days'),
  enable_learning: setting<boolean>({
    schema: z.union([z.boolean(), z.stringbool()]),
    fallback: BASELINE.enable_learning,
    expected: { de: 'true oder false', en: 'true or false' },
    limit: true,
  }),
  public_url: setting<string | null>({
    schema: origin,
    fallback: null,
    expected: {
      de: 'eine Adresse ohne Pfad, etwa https://lehrgeld.example.com',
      en: 'an address without a path, such as https://lehrgeld.example.com',
    },
  }),
  /** 0 turns scheduled backups off. */
  backup_every_hours: wholeNumber(0, MAX_BACKUP_HOURS, 24),
  backup_keep: wholeNumber(1, MAX_BACKUPS_KEPT, 7),
  model_provider: choice(MODEL_PROVIDERS, 'off'),
  model_name: setting<string | null>({
    schema: z.string().min(1).max(200),
    fallback: null,
    expected: { de: 'der Name eines Modells', en: 'the name of a model' },
  }),
  model_url: setting<string | null>({
    schema: apiAddress,
    fallback: null,
    expected: {
      de: 'eine Adresse ohne Zugangsdaten, etwa http://127.0.0.1:8080/v1',
      en: 'an address without credentials, such as http://127.0.0.1:8080/v1',
    },
  }),
  model_key: setting<string | null>({
    schema: z.string().regex(/^[!-~]{1,1000}$/),
    fallback: null,
    secret: true,
    expected: { de: 'ein API-Schlüssel ohne Leerzeichen', en: 'an API key without spaces' },
  }),
  // Whoever knows the address can post to the channel.
  webhook_url: setting<string | null>({
    schema: webhookAddress,
    fallback: null,
    secret: true,
    expected: {
      de: 'eine Adresse ohne Benutzer und Passwort, etwa https://hooks.slack.com/services/…',
      en: 'an address without a user and password, such as https://hooks.slack.com/services/…',
    },
  }),
  webhook_format: choice(WEBHOOK_FORMATS, 'auto'),
  message_language: choice(LANGUAGES, 'en'),
  smtp_host: setting<string | null>({
    schema: z.union([z.hostname(), z.ipv6()]),
    fallback: null,
    expected: {
      de: 'ein Rechnername ohne Port, etwa smtp.example.com',
      en: 'a host name without a port, such as smtp.example.com',
    },
  }),
  smtp_port: setting<number | null>({
    schema: z.coerce.number().int().min(1).max(65_535),
    fallback: null,
    expected: { de: 'eine Zahl von 1 bis 65535', en: 'a number from 1 to 65535' },
  }),
  smtp_security: choice(SMTP_SECURITIES, 'starttls'),
  smtp_from: setting<string | null>({
    schema: z.email({ pattern: z.regexes.html5Email }).max(254),
    fallback: null,
    expected: {
      de: 'eine E-Mail-Adresse, etwa lehrgeld@example.com',
      en: 'an e-mail address, such as lehrgeld@example.com',
    },
  }),
  smtp_user: setting<string | null>({
    schema: oneLine,
    fallback: null,
    expected: { de: 'ein Benutzername', en: 'a user name' },
  }),
  smtp_password: setting<string | null>({
    schema: oneLine,
    fallback: null,
    secret: true,
    expected: { de: 'ein Passwort in einer Zeile', en: 'a password on one line' },
  }),
}

export type SettingKey = keyof typeof SETTINGS
export type SettingValue<Key extends SettingKey> = (typeof SETTINGS)[Key]['fallback']
export type SettingValues = { [Key in SettingKey]: SettingValue<Key> }
