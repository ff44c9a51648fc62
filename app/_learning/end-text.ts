import type { End } from '@/lib/domain/learning/learning'
import { reasonIn } from '@/lib/domain/learning/upkeep'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { Locale } from '@/lib/i18n/words'

/** Why a learning ended, or is to end. */
export function endText(end: End, locale: Locale): string {
  const words = proposalWords[locale]
  return end.status === 'archived'
    ? words.reason(reasonIn(locale, end.reason))
    : words.builtInto(end.target)
}
