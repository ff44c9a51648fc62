import type { Content } from '@/lib/domain/content/content'
import { fieldsWith, stringsOf } from '@/lib/domain/content/fields'
import { REDACTED } from './patterns'

/** How many characters before a marker tell its author which place is meant. */
const LEAD = 30

/** Each place of a stored text where something was redacted, with the words that lead up to it. */
export function redactedPlaces(content: Content): string[] {
  const places = stringsOf(content, fieldsWith('holds', 'text')).flatMap((text) =>
    text
      .split(REDACTED)
      .slice(0, -1)
      .map((before) => {
        const lead = before.replace(/\s+/g, ' ')
        return `${lead.length > LEAD ? `…${lead.slice(-LEAD)}` : lead.trimStart()}${REDACTED}`
      }),
  )
  return [...new Set(places)]
}
