import type { Content, Language } from '@/lib/domain/content/content'
import { markdownText } from './markdown-text'

const ONLY_IN = { de: 'Nur in', en: 'Only in' }

/** "Only in `apps/web/**`: ", to stand before a rule in Markdown. Empty for a rule without `appliesTo`. */
export function onlyIn({ appliesTo }: Content, language: Language): string {
  if (!appliesTo) return ''
  const globs = appliesTo.map((glob) => markdownText(`\`${glob}\``))
  return `${ONLY_IN[language]} ${globs.join(', ')}: `
}
