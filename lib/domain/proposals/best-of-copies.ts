// What one rule takes from its copies in several projects. Client components may import this file.
import {
  canBlock,
  contentOf,
  hasPatterns,
  hasTriggers,
  isSessionStartText,
  MAX_LIST_LENGTH,
  otherLanguage,
  type Content,
  type Triggers,
} from '@/lib/domain/content/content'
import { displayTypeOf, type DisplayType } from '@/lib/domain/content/display-type'
import type { Learning } from '@/lib/domain/learning/learning'
import { isAsWide, widest } from './narrowing'

const STRICTEST_FIRST: DisplayType[] = ['guard', 'hold', 'directive', 'protocol', 'hint']
const PATTERNS = ['commandPatterns', 'pathPatterns', 'contentPatterns'] as const

export interface BestOfCopies {
  content: Content
  /** The copies whose words or triggers it has. The one that gave the wording is last. */
  sources: Learning[]
}

/** The types that these copies have, the strictest first. */
export function typesAmong(copies: Learning[]): DisplayType[] {
  return STRICTEST_FIRST.filter((type) =>
    copies.some(({ content }) => displayTypeOf(content) === type),
  )
}

/**
 * The words of `wording`, a language that it lacks from another copy, and the strictest type with
 * the triggers of all copies of that type. `type` chooses another type among those of the copies.
 */
export function bestOfCopies(
  wording: Learning,
  others: Learning[],
  type?: DisplayType,
): BestOfCopies {
  const copies = [wording, ...others.toSorted((a, b) => a.id.localeCompare(b.id))]
  const types = typesAmong(copies)
  const chosen = type && types.includes(type) ? type : types[0]
  const ofType = copies.filter(({ content }) => displayTypeOf(content) === chosen)
  const lead = ofType.find(({ content }) => hasTriggers(content)) ?? ofType[0] ?? wording
  const joined = ofType.filter((copy) => copy === lead || canJoin(lead.content, copy.content))
  const translator = translatorOf(wording, copies)
  const all = copies.map(({ content }) => content)
  const content = contentOf({
    ...withLanguageOf(wording.content, translator?.content),
    ...behaviourOf(
      lead.content,
      joined.map(({ content }) => content),
    ),
    topic: all.find(({ topic }) => topic)?.topic ?? null,
    tags: union(all.map(({ tags }) => tags)),
    taskWords: union(all.map(({ taskWords }) => taskWords)),
    priority: Math.max(...all.map(({ priority }) => priority)),
  })
  if (chosen === types[0] && !isSessionStartText(content) && all.some(isSessionStartText))
    content.triggers = { ...content.triggers, sessionStart: true }
  const givers = copies.filter((copy) => copy === translator || joined.includes(copy))
  return { content, sources: [...givers.filter((copy) => copy !== wording), wording] }
}

/** The guards and holds among `replaced` that stop a call which `content` lets through. */
export function switchedOffBy(content: Content, replaced: Learning[]): Learning[] {
  const rank = (of: Content) => STRICTEST_FIRST.indexOf(displayTypeOf(of))
  return replaced.filter(
    ({ content: old }) => canBlock(old) && (rank(content) > rank(old) || !covers(content, old)),
  )
}

/** The copy with the best text in the language that `wording` lacks, or has outdated. */
function translatorOf({ content }: Learning, copies: Learning[]): Learning | undefined {
  const language = content.outdated ?? otherLanguage(content.language)
  const having = copies.filter(
    (copy) => copy.content.text[language] && copy.content.outdated !== language,
  )
  if (having.some((copy) => copy.content === content)) return undefined
  return having.find((copy) => copy.content.machineTranslated !== language) ?? having[0]
}

function withLanguageOf(content: Content, other: Content | undefined): Content {
  if (!other) return content
  const language = content.outdated ?? otherLanguage(content.language)
  const own = content.machineTranslated === language ? null : content.machineTranslated
  return {
    ...content,
    text: { ...content.text, [language]: other.text[language] },
    outdated: null,
    machineTranslated: other.machineTranslated === language ? language : own,
  }
}

/** Tool names mean one thing alone and another beside patterns, so those two kinds do not mix. */
function canJoin(a: Content, b: Content): boolean {
  return (
    hasTriggers(b) &&
    hasPatterns(a.triggers) === hasPatterns(b.triggers) &&
    JSON.stringify(a.triggers.legacy) === JSON.stringify(b.triggers.legacy)
  )
}

function behaviourOf(lead: Content, joined: Content[]) {
  const lists = (name: (typeof PATTERNS)[number] | 'toolNames') =>
    joined.map(({ triggers }) => triggers[name])
  const triggers: Triggers = {
    ...lead.triggers,
    commandPatterns: union(lists('commandPatterns')),
    pathPatterns: union(lists('pathPatterns')),
    contentPatterns: union(lists('contentPatterns')),
    toolNames: widest(lists('toolNames')),
    sessionStart: joined.some(({ triggers }) => triggers.sessionStart),
  }
  const examples = {
    fires: union(joined.map(({ examples }) => examples.fires)),
    // What passes the triggers of one copy may set off those of another.
    passes: lead.examples.passes.filter((example) =>
      joined.every(({ examples }) => examples.passes.includes(example)),
    ),
  }
  const appliesTo = widest(joined.map((each) => each.appliesTo ?? []))
  return { type: lead.type, hold: lead.hold, message: lead.message, triggers, examples, appliesTo }
}

function covers(content: Content, old: Content): boolean {
  const [wide, narrow] = [content.triggers, old.triggers]
  return (
    isAsWide(content.appliesTo, old.appliesTo) &&
    hasPatterns(wide) === hasPatterns(narrow) &&
    PATTERNS.every((name) => narrow[name].every((pattern) => wide[name].includes(pattern))) &&
    isAsWide(wide.toolNames, narrow.toolNames)
  )
}

function union(lists: string[][]): string[] {
  return [...new Set(lists.flat())].slice(0, MAX_LIST_LENGTH)
}
