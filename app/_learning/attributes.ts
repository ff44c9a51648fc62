import { PRIORITY, translationState } from '@/lib/domain/content/content'
import type { LearningWords } from '@/lib/i18n/dashboard/learning'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { mannerOf } from './manner'

export type Attribute = keyof LearningWords['attributes']

/** Everything but the text, in words: what is shown of a learning, and compared between versions. */
export function attributesOf(
  { content, project }: Wording,
  words: LearningWords,
): Record<Attribute, string[]> {
  const { triggers, examples } = content
  const given = (...values: (string | null)[]) => values.filter((value) => value !== null)
  const manner = mannerOf(content)
  const beneathHold =
    manner === 'hold' && content.type !== 'hint' ? words.manners[content.type].name : null
  return {
    project: [project ?? words.everywhere],
    type: given(words.manners[manner].name, beneathHold),
    commandPatterns: triggers.commandPatterns,
    pathPatterns: triggers.pathPatterns,
    contentPatterns: triggers.contentPatterns,
    toolNames: triggers.toolNames,
    sessionStart: triggers.sessionStart ? [words.yes] : [],
    models: triggers.legacy?.modelPatterns ?? [],
    message: given(content.message),
    ...examples,
    topic: given(content.topic),
    key: given(content.key),
    category: [words.categories[content.category]],
    tags: content.tags,
    priority: [words.priorityOf(content.priority, PRIORITY.highest)],
    taskWords: content.taskWords,
    error: given(content.errorType, content.errorSignature),
    fix: given(content.fixType, content.fixAction),
    language: [words.languages[content.language]],
    translation: [words.translations[translationState(content)]],
  }
}
