import {
  hasTriggers,
  isSessionStartText,
  textFor,
  type Content,
  type Language,
} from '@/lib/domain/content/content'
import { dialogWords } from '@/lib/i18n/agent/dialogs'

/** The text, and everything else that a yes would set in motion. */
export function describe(
  { content, project }: { content: Content; project: string | null },
  language: Language,
): string {
  const words = dialogWords[language]
  const { rule, mistake, correction } = textFor(content, language)
  const { commandPatterns, pathPatterns, contentPatterns, toolNames } = content.triggers
  const triggers = [...commandPatterns, ...pathPatterns, ...contentPatterns, ...toolNames].join(
    '  ',
  )
  const effect =
    content.type === 'guard' ? words.blocks : content.hold ? words.holds : words.appears
  return [
    rule,
    mistake && `${words.mistake}: ${mistake}`,
    correction && `${words.correction}: ${correction}`,
    content.message && `${words.message}: ${content.message}`,
    hasTriggers(content) && `${effect}: ${triggers}`,
    isSessionStartText(content) && words.everySession,
    project === null && words.everyProject,
  ]
    .filter(Boolean)
    .join('\n')
}
