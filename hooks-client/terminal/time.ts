import type { Language } from '@/lib/domain/content/content'

const LOCALES = { de: 'de-DE', en: 'en-GB' }

/** A stored time as a person reads it, in this machine's time zone. */
export function localTime(time: string, language: Language): string {
  return new Date(time).toLocaleString(LOCALES[language], {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
}
