export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

export const CATEGORIES = [
  'correction',
  'review',
  'gotcha',
  'design',
  'pivot',
  'debug',
  'error',
  'effectiveness',
] as const
export type Category = (typeof CATEGORIES)[number]

export const LEARNING_TYPES = ['hint', 'directive', 'guard', 'protocol'] as const
export type LearningType = (typeof LEARNING_TYPES)[number]

export const FIX_TYPES = ['manual', 'auto', 'skill', 'agent'] as const
export type FixType = (typeof FIX_TYPES)[number]

export const TEXT_FIELDS = ['rule', 'mistake', 'correction'] as const
export type TextField = (typeof TEXT_FIELDS)[number]
export type LearningText = Record<TextField, string>

/** How lessons-learned matched; a learning imported from there keeps matching that way. */
export interface LegacyMatching {
  /** `executable` empties quoted strings before the command patterns are tried. */
  commandTarget: 'full' | 'executable'
  /** A further condition on the model's name. */
  modelPatterns: string[]
}

export interface Triggers {
  commandPatterns: string[]
  pathPatterns: string[]
  contentPatterns: string[]
  toolNames: string[]
  sessionStart: boolean
  legacy?: LegacyMatching
}

/** Commands, paths or written text on which the triggers must fire, and must not. */
export interface Examples {
  fires: string[]
  passes: string[]
}

/** All that an edit can change: what a revision holds, and what a reviewer approves. */
export interface Content {
  /** The original; `text` always has this side. */
  language: Language
  text: Partial<Record<Language, LearningText>>
  /** The side that was left as it was when the other was edited. */
  outdated: Language | null
  /** The side that a model wrote and no person has checked. */
  machineTranslated: Language | null
  topic: string | null
  key: string | null
  category: Category
  tags: string[]
  type: LearningType
  hold: boolean
  message: string | null
  priority: number
  triggers: Triggers
  /**
   * Globs, from the repository's root, that narrow it to a part of the project. It is left out when
   * empty, so that the content hashes of release 0.1.0 still hold.
   */
  appliesTo?: string[]
  examples: Examples
  /** Words that a future task would use, supplied at capture. */
  taskWords: string[]
  errorSignature: string | null
  errorType: string | null
  /** Advice on how the error is fixed. Never executed. */
  fixType: FixType | null
  fixAction: string | null
}

/** On a learning whose triggers were derived from its words, until someone changes them. */
export const DERIVED_TAG = 'derived-triggers'

/** For tags, patterns and every other list of a learning. */
export const MAX_LIST_LENGTH = 100

export const PRIORITY = { lowest: 1, usual: 5, highest: 10 } as const

export type ContentFields = Partial<Omit<Content, 'triggers'>> & { triggers?: Partial<Triggers> }

/** Content with every field that was not given at its default. */
export function contentOf(given: ContentFields & Pick<Content, 'language' | 'text'>): Content {
  const { legacy, ...triggers } = given.triggers ?? {}
  return {
    language: given.language,
    text: given.text,
    outdated: given.outdated ?? null,
    machineTranslated: given.machineTranslated ?? null,
    topic: given.topic || null,
    key: given.key || null,
    category: given.category ?? 'correction',
    tags: given.tags ?? [],
    type: given.type ?? 'hint',
    hold: given.hold ?? false,
    message: given.message || null,
    priority: given.priority ?? PRIORITY.usual,
    triggers: {
      commandPatterns: triggers.commandPatterns ?? [],
      pathPatterns: triggers.pathPatterns ?? [],
      contentPatterns: triggers.contentPatterns ?? [],
      toolNames: triggers.toolNames ?? [],
      sessionStart: triggers.sessionStart ?? false,
      ...(legacy && { legacy }),
    },
    ...(given.appliesTo?.length ? { appliesTo: given.appliesTo } : {}),
    examples: given.examples ?? { fires: [], passes: [] },
    taskWords: given.taskWords ?? [],
    errorSignature: given.errorSignature ?? null,
    errorType: given.errorType ?? null,
    fixType: given.fixType ?? null,
    fixAction: given.fixAction ?? null,
  }
}

export function otherLanguage(language: Language): Language {
  return language === 'de' ? 'en' : 'de'
}

export function originalText(content: Content): LearningText {
  return content.text[content.language] ?? { rule: '', mistake: '', correction: '' }
}

/** The text for a reader of that language: the other side where theirs is missing or outdated. */
export function textFor(content: Content, language: Language): LearningText {
  const other = content.text[otherLanguage(language)]
  const own = content.outdated === language && other ? undefined : content.text[language]
  return own ?? other ?? originalText(content)
}

type TranslationState = 'missing' | 'outdated' | 'machine' | 'complete'

export function translationState(content: Content): TranslationState {
  if (!content.text.de || !content.text.en) return 'missing'
  if (content.outdated) return 'outdated'
  return content.machineTranslated ? 'machine' : 'complete'
}

/** A guard or a hold: it can stop a tool call. */
export function canBlock(content: Content): boolean {
  return content.type === 'guard' || content.hold
}

export function isSessionStartText(content: Content): boolean {
  return (
    content.type === 'protocol' || content.type === 'directive' || content.triggers.sessionStart
  )
}

/** Whether any tool call can set it off. */
export function hasTriggers({ triggers }: Content): boolean {
  return hasPatterns(triggers) || triggers.toolNames.length > 0
}

/** Guards, holds and session-start text: from a file, these always wait for approval. */
export function isForceful(content: Content): boolean {
  return canBlock(content) || isSessionStartText(content)
}

export function hasPatterns({ commandPatterns, pathPatterns, contentPatterns }: Triggers): boolean {
  return commandPatterns.length + pathPatterns.length + contentPatterns.length > 0
}
