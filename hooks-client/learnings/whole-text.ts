// What an author must see before approving, because all of it goes to the team.
import { type Content, type Language } from '@/lib/domain/content/content'
import { fieldsWith, stringsOf } from '@/lib/domain/content/fields'
import { redactedPlaces } from '@/lib/domain/redaction/places'
import { typedForm } from '@/lib/domain/triggers/literal'
import { redactionWords } from '@/lib/i18n/redaction'

/** Where something was redacted, or no line if nothing was. */
export function redactionLines(content: Content, language: Language): string[] {
  const places = redactedPlaces(content)
  if (places.length === 0) return []
  return [redactionWords[language].redacted, ...places.map((place) => `  ${place}`)]
}

/** The tags, examples and other free text that `shown` lacks, and what was redacted. */
export function remainingLines(content: Content, shown: string, language: Language): string[] {
  const fields = fieldsWith('holds', 'text').filter((name) => name !== 'text')
  const isShown = (text: string) => shown.includes(text) || shown.includes(typedForm(text))
  const rest = [...new Set(stringsOf(content, fields))].filter((text) => !isShown(text))
  return [
    ...(rest.length > 0 ? [`${redactionWords[language].alsoSaved}: ${rest.join(' · ')}`] : []),
    ...redactionLines(content, language),
  ]
}
