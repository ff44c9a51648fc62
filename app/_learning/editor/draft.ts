// A learning as the editor's fields hold it, and the way back to a patch.
import {
  LANGUAGES,
  otherLanguage,
  type Category,
  type Language,
  type LearningText,
} from '@/lib/domain/content/content'
import type { Patch, TypedTriggers } from '@/lib/domain/learning/input'
import { isEqual, mergeFields, type Merged } from '@/lib/domain/merge-fields'
import { typedForm } from '@/lib/domain/triggers/literal'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { displayTypeOf, storedAs, type DisplayType } from '@/lib/domain/content/display-type'

export const TRIGGER_LISTS = [
  'commandPatterns',
  'pathPatterns',
  'contentPatterns',
  'toolNames',
] as const
export const EXAMPLE_LISTS = ['fires', 'passes'] as const
export const WORD_LISTS = ['tags', 'taskWords'] as const
const SCOPE_LISTS = ['appliesTo'] as const
export type ListName = (
  typeof SCOPE_LISTS | typeof TRIGGER_LISTS | typeof EXAMPLE_LISTS | typeof WORD_LISTS
)[number]

const BLANK: LearningText = { rule: '', mistake: '', correction: '' }

/** Lists are one entry a line, and an empty project is every project. */
export interface Draft extends Record<
  ListName | 'project' | 'topic' | 'message' | 'priority',
  string
> {
  text: Record<Language, LearningText>
  displayType: DisplayType
  category: Category
  sessionStart: boolean
  /** The side that the model has just filled, while nobody has touched it. */
  machine: Language | null
  /** The writer vouches that both sides say the same. */
  inStep: boolean
}

export function draftOf({ content, project }: Wording): Draft {
  const lists = {
    ...content,
    appliesTo: content.appliesTo ?? [],
    ...content.triggers,
    commandPatterns: content.triggers.commandPatterns.map(typedForm),
    ...content.examples,
  }
  const names = [...SCOPE_LISTS, ...TRIGGER_LISTS, ...EXAMPLE_LISTS, ...WORD_LISTS]
  return {
    ...recordOf(names, (name) => lists[name].join('\n')),
    text: recordOf(LANGUAGES, (language) => content.text[language] ?? BLANK),
    project: project ?? '',
    topic: content.topic ?? '',
    message: content.message ?? '',
    priority: String(content.priority),
    displayType: displayTypeOf(content),
    category: content.category,
    sessionStart: content.triggers.sessionStart,
    machine: null,
    inStep: false,
  }
}

/** Only what differs from `start`, so that whatever the fields cannot express is left as it was. */
export function patchOf(draft: Draft, start: Wording): Patch {
  const old = draftOf(start)
  const changed = (name: keyof Draft) => draft[name] !== old[name]
  const lists = <Name extends ListName>(names: readonly Name[]) =>
    recordOf(names.filter(changed), (name) => linesOf(draft[name]))
  const { language } = start.content
  const edited = LANGUAGES.filter(
    (side) => JSON.stringify(draft.text[side]) !== JSON.stringify(old.text[side]),
  )
  const isOriginal = (side: Language) => hasText(draft.text[side]) && draft.machine !== side
  return {
    language:
      !isOriginal(language) && isOriginal(otherLanguage(language))
        ? otherLanguage(language)
        : language,
    text: recordOf(edited, (side) => (hasText(draft.text[side]) ? draft.text[side] : null)),
    triggers: {
      ...lists(TRIGGER_LISTS),
      ...(changed('commandPatterns') && commandsOf(draft, start)),
      sessionStart: draft.sessionStart,
    },
    examples: lists(EXAMPLE_LISTS),
    ...lists([...SCOPE_LISTS, ...WORD_LISTS]),
    category: draft.category,
    priority: Number(draft.priority),
    ...(changed('displayType') && storedAs(draft.displayType)),
    ...(changed('topic') && { topic: draft.topic }),
    ...(changed('message') && { message: draft.message.trim() }),
    ...(changed('project') && { project: draft.project || null }),
    ...((draft.machine || draft.inStep) && {
      outdated: null,
      machineTranslated: draft.inStep ? null : draft.machine,
    }),
  }
}

/** Lays what was typed over a text that someone else has saved since `start`. */
export function rebaseDraft(draft: Draft, start: Wording, latest: Wording): Merged<Draft> {
  const { value, clashes } = mergeFields(draftOf(start), draft, draftOf(latest))
  // The writer has vouched only for the text that they saw.
  const inStep = value.inStep && isEqual(start.content.text, latest.content.text)
  return { value: { ...value, inStep }, clashes }
}

export function triggersOf(draft: Draft, start: Wording): TypedTriggers {
  const lists = recordOf(TRIGGER_LISTS, (name) => linesOf(draft[name]))
  return { ...start.content.triggers, ...lists, ...commandsOf(draft, start) }
}

/** A line that was there before keeps its stored pattern. A new one is a command as it is typed. */
function commandsOf(draft: Draft, start: Wording): TypedTriggers {
  const lines = linesOf(draft.commandPatterns)
  const kept = start.content.triggers.commandPatterns.filter((pattern) =>
    lines.includes(typedForm(pattern)),
  )
  const shown = kept.map(typedForm)
  return { commandPatterns: kept, commands: lines.filter((line) => !shown.includes(line)) }
}

export function hasText(text: LearningText): boolean {
  return Object.values(text).some((value) => value.trim())
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim())
}

function recordOf<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>
}
