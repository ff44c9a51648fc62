// Reads a learning, or a change to one, as people and agents write it.
import * as z from 'zod'
import { toPoints } from '@/lib/domain/confidence/points'
import {
  contentOf,
  LANGUAGES,
  type Content,
  type Language,
  type Triggers,
} from '@/lib/domain/content/content'
import { detectLanguage } from '@/lib/domain/language/detect'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { splitGlobs } from '@/lib/domain/triggers/applies-to'
import { looksLikePath, patternFromTyped } from '@/lib/domain/triggers/typed'
import { Refusal } from '@/lib/domain/refusal'
import type { RuleFile } from './learning'
import {
  contentFields,
  contentSchema,
  LIMITS,
  nameSchema,
  ruleFileSchema,
  slugSchema,
  triggersSchema,
} from './schema'

const prose = z.string().trim().max(LIMITS.text)
const side = z.object({ rule: prose, mistake: prose, correction: prose }).partial().nullish()
const optionalName = z.string().trim().max(LIMITS.name).nullable()
/** `commands` are as people type them. They are stored among the `commandPatterns`. */
export const typedTriggersSchema = triggersSchema
  .extend({ commands: triggersSchema.shape.commandPatterns })
  .partial()
export type TypedTriggers = z.infer<typeof typedTriggersSchema>
const triggers = typedTriggersSchema.strict()
const bareTrigger = z.string().max(LIMITS.pattern)
const looseTriggers = z.union([bareTrigger, z.array(bareTrigger).max(LIMITS.list), triggers])

const patchSchema = z
  .strictObject({
    ...contentFields,
    text: z.strictObject({ de: side, en: side }),
    topic: optionalName,
    key: optionalName,
    examples: contentFields.examples.partial(),
    triggers: looseTriggers,
    appliesTo: z.union([z.string(), z.array(z.string())]).nullable(),
    origin: ruleFileSchema.nullable(),
    project: nameSchema.nullable(),
    // The flat form, whose text is in the original language.
    summary: prose,
    problem: prose,
    solution: prose,
    trigger: looseTriggers,
  })
  .partial()
export type Patch = z.infer<typeof patchSchema>

// Unknown keys pass here, so that what `show --json` printed can be added elsewhere.
const inputSchema = z.object({
  ...patchSchema.shape,
  slug: slugSchema.optional(),
  confidence: z.number().min(0).max(1).optional(),
})

export interface LearningInput {
  content: Content
  /** Missing means the current project; `null` means global. */
  project?: string | null
  ruleFile?: RuleFile
  slug?: string
  points?: number
}

export function parseLearningInput(value: unknown): LearningInput {
  const { slug, confidence, ...patch } = parseOrRefuse(inputSchema, value)
  const language = patch.language ?? originalLanguageOf(patch)
  const content = merged(contentOf({ language, text: {} }), patch)
  const points = confidence === undefined ? undefined : toPoints(confidence)
  return { content, project: patch.project, ruleFile: patch.origin ?? undefined, slug, points }
}

export function isInputField(name: string): boolean {
  return Object.hasOwn(inputSchema.shape, name)
}

export function parsePatch(value: unknown): Patch {
  return parseOrRefuse(patchSchema, value)
}

/** The content with a patch laid over it. Editing one language marks the other as outdated. */
export function applyPatch(content: Content, patch: Patch): Content {
  const next = merged(content, patch)
  const edited = LANGUAGES.filter(
    (language) => JSON.stringify(next.text[language]) !== JSON.stringify(content.text[language]),
  )
  if (edited.length === 0) return next
  const [untouched = null] = LANGUAGES.filter((language) => !edited.includes(language))
  // Filling in a missing or outdated side brings it level with the other.
  const caughtUp = edited.some(
    (language) => !content.text[language] || !next.text[language] || content.outdated === language,
  )
  const stillMachine = content.machineTranslated === untouched ? untouched : null
  return {
    ...next,
    outdated: patch.outdated === undefined ? (caughtUp ? null : untouched) : patch.outdated,
    machineTranslated:
      patch.machineTranslated === undefined ? stillMachine : patch.machineTranslated,
  }
}

function originalLanguageOf({ text, summary, problem, solution }: Patch): Language {
  const given = LANGUAGES.filter((language) => text?.[language])
  if (given.length > 0) return given.includes('en') && given.length === 1 ? 'en' : 'de'
  return detectLanguage([summary, problem, solution].join('\n')) ?? 'en'
}

function merged(content: Content, patch: Patch): Content {
  const { summary, problem, solution, trigger, triggers, text, examples, appliesTo, ...fields } =
    patch
  const language = patch.language ?? content.language
  const flat = defined({ rule: summary, mistake: problem, correction: solution })
  const sides: Content['text'] = {}
  for (const name of LANGUAGES) {
    const given = { ...(name === language && flat), ...defined(text?.[name] ?? {}) }
    const all = { rule: '', mistake: '', correction: '', ...content.text[name], ...given }
    if (text?.[name] !== null && Object.values(all).some(Boolean)) sides[name] = all
  }
  if (!sides[language]) {
    throw new Refusal('invalid', {
      en: `The text is missing: give text.${language}.rule, or summary. If a mistake taught it, add mistake and correction, or problem and solution.`,
      de: `Der Text fehlt: Gib text.${language}.rule oder summary an. Stammt die Regel aus einem Fehler, ergänze mistake und correction oder problem und solution.`,
    })
  }
  const next = contentOf({
    ...content,
    ...defined(fields),
    text: sides,
    appliesTo: appliesTo === undefined ? content.appliesTo : readGlobs(appliesTo),
    examples: { ...content.examples, ...defined(examples ?? {}) },
    triggers: { ...content.triggers, ...readTriggers(trigger), ...readTriggers(triggers) },
  })
  return parseOrRefuse(contentSchema, next)
}

function readGlobs(given: string | string[] | null): string[] {
  return [given ?? []].flat().flatMap(splitGlobs)
}

/** Bare strings are commands, unless they look like a path or a glob. */
export function readTriggers(given: Patch['triggers']): Partial<Triggers> {
  if (given === undefined) return {}
  if (typeof given === 'string' || Array.isArray(given)) {
    const typed = [given].flat().filter((each) => each.trim())
    const commands = typed.filter((each) => !looksLikePath(each))
    return readTriggers({ commands, pathPatterns: typed.filter(looksLikePath) })
  }
  const { commands, ...lists } = defined(given)
  if (!commands) return lists
  const commandPatterns = [...(lists.commandPatterns ?? []), ...commands.map(patternFromTyped)]
  return { ...lists, commandPatterns }
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as Partial<Fields>
}
