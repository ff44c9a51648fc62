import {
  hasTriggers,
  isSessionStartText,
  TEXT_FIELDS,
  textFor,
  type Content,
  type Language,
} from '@/lib/domain/content/content'
import { scopeLine } from '@/lib/domain/delivery/text'
import { typedForm } from '@/lib/domain/triggers/literal'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { remainingLines } from './whole-text'

/** The text, and everything else that a yes would set in motion. */
export function describe(
  { content, project }: { content: Content; project: string | null },
  language: Language,
): string {
  const words = dialogWords[language]
  const { rule, mistake, correction } = textFor(content, language)
  const { commandPatterns, pathPatterns, contentPatterns, toolNames } = content.triggers
  const commands = commandPatterns.map(typedForm)
  const triggers = [...commands, ...pathPatterns, ...contentPatterns, ...toolNames].join('  ')
  const effect =
    content.type === 'guard' ? words.blocks : content.hold ? words.holds : words.appears
  return [
    rule,
    mistake && `${words.mistake}: ${mistake}`,
    correction && `${words.correction}: ${correction}`,
    content.message && `${words.message}: ${content.message}`,
    hasTriggers(content) && `${effect}: ${triggers}`,
    scopeLine(content, language),
    isSessionStartText(content) && words.everySession,
    project === null && words.everyProject,
  ]
    .filter(Boolean)
    .join('\n')
}

/** For an approval: also the other language and all other text that would be shared. */
export function describeWhole(
  learning: Parameters<typeof describe>[0],
  language: Language,
): string {
  const { content } = learning
  const others = Object.values(content.text).filter((side) => side !== textFor(content, language))
  const shown = [
    describe(learning, language),
    ...others.map((side) => TEXT_FIELDS.flatMap((field) => side[field] || []).join('\n')),
  ].join('\n\n')
  return [shown, remainingLines(content, shown, language).join('\n')].filter(Boolean).join('\n\n')
}
