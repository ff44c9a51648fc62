import type { Content, Language } from '@/lib/domain/content/content'
import { WORDING } from '@/lib/domain/delivery/wording'
import { markdownText } from './markdown-text'

/** "Only in `apps/web/**`: ", to stand before a rule in Markdown. Empty for a rule without `appliesTo`. */
export function onlyIn({ appliesTo }: Content, language: Language): string {
  if (!appliesTo) return ''
  const globs = appliesTo.map((glob) => markdownText(`\`${glob}\``))
  return `${WORDING[language].onlyIn} ${globs.join(', ')}: `
}

const IN_PROJECT = { de: 'Nur im Projekt', en: 'Only in the project' }

/** The same for a rule's project, in a file that holds the rules of several. */
export function onlyInProject(project: string | null, language: Language): string {
  return project === null ? '' : `${IN_PROJECT[language]} ${markdownText(`\`${project}\``)}: `
}
