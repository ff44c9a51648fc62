// For the forms of settings and limits, which someone else may have saved since they were shown.
import { mergeFields } from '@/lib/domain/merge-fields'
import { inBothLanguages, Refusal, type Sentence } from '@/lib/domain/refusal'
import { settingName, settingValueName } from '@/lib/i18n/dashboard/setting-names'

type Values = Record<string, unknown>

export function labelOf(key: string): Sentence {
  return inBothLanguages((language) => settingName(key, language))
}

/** The typed values that are to be saved. Refuses a field that someone else has changed too. */
export function changedValues(
  shown: Values,
  typed: Values,
  stored: Values,
): Record<string, string> {
  const asText = (values: Values) =>
    Object.fromEntries(Object.keys(typed).map((key) => [key, String(values[key] ?? '').trim()]))
  const present = asText(stored)
  const { value, clashes } = mergeFields(asText(shown), asText(typed), present)
  if (clashes.length === 0)
    return Object.fromEntries(Object.entries(value).filter(([key, text]) => text !== present[key]))
  const list = inBothLanguages((language) =>
    clashes
      .map(
        (key) =>
          `${settingName(key, language)}: ${settingValueName(key, present[key] || 'null', language)}`,
      )
      .join(', '),
  )
  throw new Refusal('stale', {
    de: `Nichts wurde gespeichert, denn jemand hat das inzwischen geändert (${list.de}). Speichere noch einmal, wenn dein Wert trotzdem gelten soll.`,
    en: `Nothing was saved, since someone has changed this meanwhile (${list.en}). Save again if your value should apply all the same.`,
  })
}
