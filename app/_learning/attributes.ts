import { PRIORITY, translationState } from '@/lib/domain/content/content'
import { fieldsWith, stringsOf, type Heading } from '@/lib/domain/content/fields'
import type { LearningWords } from '@/lib/i18n/dashboard/learning'
import { typedForm } from '@/lib/domain/triggers/literal'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { displayTypeOf } from '@/lib/domain/content/display-type'

export type Attribute = keyof LearningWords['attributes']

/** Everything but the text, in words: what is shown of a learning, and compared between versions. */
export function attributesOf(
  { content, project }: Wording,
  words: LearningWords,
): Record<Attribute | Exclude<Heading, 'text'>, string[]> {
  const under = (heading: Heading) => stringsOf(content, fieldsWith('shownAs', heading))
  const { triggers, examples } = content
  const given = (...values: (string | null)[]) => values.filter((value) => value !== null)
  const displayType = displayTypeOf(content)
  const beneathHold =
    displayType === 'hold' && content.type !== 'hint' ? words.displayTypes[content.type].name : null
  return {
    project: [project ?? words.everywhere],
    appliesTo: under('appliesTo'),
    type: given(words.displayTypes[displayType].name, beneathHold),
    commandPatterns: triggers.commandPatterns.map(typedForm),
    pathPatterns: triggers.pathPatterns,
    contentPatterns: triggers.contentPatterns,
    toolNames: triggers.toolNames,
    sessionStart: triggers.sessionStart ? [words.yes] : [],
    models: triggers.legacy?.modelPatterns ?? [],
    message: under('message'),
    ...examples,
    topic: under('topic'),
    key: under('key'),
    category: [words.categories[content.category]],
    tags: under('tags'),
    priority: [words.priorityOf(content.priority, PRIORITY.highest)],
    taskWords: under('taskWords'),
    error: under('error'),
    fix: under('fix'),
    language: [words.languages[content.language]],
    translation: [words.translations[translationState(content)]],
  }
}
