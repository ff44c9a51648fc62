// The shape and the hard limits of stored values. The style rules are in validation.ts.
import * as z from 'zod'
import {
  EVENT_KINDS,
  MAX_TIMES,
  type LearningEvent,
  type Step,
} from '@/lib/domain/confidence/events'
import type { Tally } from '@/lib/domain/confidence/tally'
import {
  CATEGORIES,
  FIX_TYPES,
  LANGUAGES,
  LEARNING_TYPES,
  MAX_LIST_LENGTH,
  PRIORITY,
  type Content,
} from '@/lib/domain/content/content'
import { SLUG_PATTERN } from '@/lib/domain/content/slug'
import { ID_PATTERN } from '@/lib/domain/ids'
import type { Change } from './changes'
import {
  AUDIENCES,
  VERDICTS,
  type End,
  type Learning,
  type Revision,
  type RuleFile,
} from './learning'

export const LIMITS = {
  text: 20_000,
  name: 300,
  pattern: 2000,
  list: MAX_LIST_LENGTH,
  reason: 2000,
} as const

export const idSchema = z.string().regex(ID_PATTERN)
export const timeSchema = z.iso.datetime({ precision: 3 })
export const nameSchema = z.string().min(1).max(LIMITS.name)
export const reasonSchema = z.string().max(LIMITS.reason)
export const slugSchema = z.string().regex(SLUG_PATTERN)
export const fingerprintSchema = z.string().min(1).max(80)
const count = z.int().min(0)
const points = z.int().min(0).max(100)
const text = z.string().max(LIMITS.text)
const names = z.array(nameSchema).max(LIMITS.list)
const patterns = z.array(z.string().min(1).max(LIMITS.pattern)).max(LIMITS.list)
const language = z.enum(LANGUAGES)

export const textSchema = z.object({ rule: text.min(1), mistake: text, correction: text })

export const triggersSchema = z.object({
  commandPatterns: patterns,
  pathPatterns: patterns,
  contentPatterns: patterns,
  toolNames: names,
  sessionStart: z.boolean(),
  legacy: z
    .object({ commandTarget: z.enum(['full', 'executable']), modelPatterns: patterns })
    .optional(),
})

export const contentFields = {
  language,
  text: z.object({ de: textSchema.optional(), en: textSchema.optional() }),
  outdated: language.nullable(),
  machineTranslated: language.nullable(),
  topic: nameSchema.nullable(),
  key: nameSchema.nullable(),
  category: z.enum(CATEGORIES),
  tags: names,
  type: z.enum(LEARNING_TYPES),
  hold: z.boolean(),
  message: text.nullable(),
  priority: z.int().min(PRIORITY.lowest).max(PRIORITY.highest),
  triggers: triggersSchema,
  appliesTo: patterns.optional(),
  examples: z.object({ fires: patterns, passes: patterns }),
  taskWords: names,
  errorSignature: nameSchema.nullable(),
  errorType: nameSchema.nullable(),
  fixType: z.enum(FIX_TYPES).nullable(),
  fixAction: text.nullable(),
}

export const contentSchema = z
  .object(contentFields)
  .refine((content) => content.text[content.language], {
    path: ['text'],
    error: 'the text in the original language is missing',
  }) satisfies z.ZodType<Content>

const effectSchema = z.object({
  shown: count,
  followed: count,
  repeated: count,
  blocked: count,
  overridden: count,
})

export const tallySchema = z.object({
  points,
  observations: count,
  applied: count,
  helped: count,
  failed: count,
  effect: effectSchema,
  baseline: effectSchema.optional(),
  tokens: count,
  firstSeen: timeSchema,
  lastSeen: timeSchema,
  lastApplied: timeSchema.nullable(),
  lastDecay: timeSchema.nullable(),
  recurred: z.boolean(),
  ignored: z.boolean(),
  verdicts: z.record(nameSchema, z.int().min(-100).max(100)),
}) satisfies z.ZodType<Tally>

const endSchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('archived'),
    at: timeSchema,
    reason: reasonSchema,
    supersededBy: idSchema.optional(),
  }),
  z.object({ status: z.literal('graduated'), at: timeSchema, target: nameSchema }),
]) satisfies z.ZodType<End>

export const ruleFileSchema = z
  .object({
    file: z.string().min(1).max(LIMITS.pattern),
    line: z.int().min(1),
    endLine: z.int().min(1),
  })
  .refine(({ line, endLine }) => line <= endLine, {
    path: ['endLine'],
    error: 'endLine is before line',
  }) satisfies z.ZodType<RuleFile>

export const learningSchema = z.object({
  id: idSchema,
  slug: slugSchema,
  fingerprint: fingerprintSchema,
  aliases: z.array(fingerprintSchema),
  project: nameSchema.nullable(),
  verdict: z.enum(VERDICTS),
  verdictReason: reasonSchema.nullable(),
  end: endSchema.nullable(),
  audience: z.enum(AUDIENCES),
  revisionId: idSchema,
  content: contentSchema,
  tally: tallySchema,
  origin: z.object({
    author: nameSchema.nullable(),
    authorId: nameSchema.nullable(),
    source: nameSchema,
    detail: reasonSchema.nullable(),
    points,
  }),
  ruleFile: ruleFileSchema.optional(),
  conflictsWith: z.array(idSchema),
  createdAt: timeSchema,
  updatedAt: timeSchema,
}) satisfies z.ZodType<Learning>

export const revisionSchema = z.object({
  id: idSchema,
  parentId: idSchema.nullable(),
  content: contentSchema,
  author: nameSchema.nullable(),
  at: timeSchema,
}) satisfies z.ZodType<Revision>

const eventSchema = z.object({
  id: idSchema,
  kind: z.enum(EVENT_KINDS),
  at: timeSchema,
  points: points.optional(),
  person: nameSchema.optional(),
  revisionId: idSchema.optional(),
  undo: z.boolean().optional(),
  tokens: count.max(LIMITS.text * MAX_TIMES).optional(),
  times: z.int().min(1).max(MAX_TIMES).optional(),
  countOnly: z.boolean().optional(),
  adjusted: z.boolean().optional(),
}) satisfies z.ZodType<LearningEvent>

export const stepSchema = z.object({
  id: idSchema,
  kind: z.enum([...EVENT_KINDS, 'restored', 'undone']),
  at: timeSchema,
  before: points,
  after: points,
  adjusted: z.boolean().optional(),
}) satisfies z.ZodType<Step>

export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('revise'), revision: revisionSchema, fingerprint: fingerprintSchema }),
  z.object({
    kind: z.literal('verdict'),
    verdict: z.enum(VERDICTS),
    reason: reasonSchema.nullable(),
    at: timeSchema,
  }),
  z.object({ kind: z.literal('end'), end: endSchema }),
  z.object({ kind: z.literal('restore'), id: idSchema, at: timeSchema }),
  z.object({ kind: z.literal('move'), project: nameSchema.nullable(), at: timeSchema }),
  z.object({ kind: z.literal('locate'), ruleFile: ruleFileSchema.nullable() }),
  z.object({ kind: z.literal('alias'), fingerprints: z.array(fingerprintSchema).max(LIMITS.list) }),
  z.object({ kind: z.literal('conflict'), with: idSchema, settled: z.boolean() }),
  z.object({ kind: z.literal('event'), event: eventSchema }),
]) satisfies z.ZodType<Change>
