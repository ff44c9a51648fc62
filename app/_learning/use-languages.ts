import { useLocale } from '@/app/_components/locale'
import { otherLanguage, type Language } from '@/lib/domain/content/content'

/** The reader's own language first: on a phone the other is a screen further down. */
export function useLanguages(): Language[] {
  const locale = useLocale()
  return [locale, otherLanguage(locale)]
}
