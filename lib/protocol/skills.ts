// The messages about skills. A correction travels without its words, and a skill's text only while
// it is up for refinement.
import * as z from 'zod'
import {
  idSchema,
  LIMITS,
  nameSchema,
  reasonSchema,
  timeSchema,
} from '@/lib/domain/learning/schema'
import { skillNamePattern } from '@/lib/domain/refinement/name'
import {
  CORRECTION_TYPES,
  DRAFTERS,
  MAX_CORRECTIONS,
  MAX_LINKED,
} from '@/lib/domain/refinement/skill'
import { MAX_SKILL_BYTES } from '@/lib/domain/refinement/text'

const skill = { project: nameSchema, name: z.string().regex(skillNamePattern()) }
const text = z.string().max(MAX_SKILL_BYTES)
const learningIds = z.array(idSchema).max(MAX_LINKED)

const corrections = z
  .array(
    z.object({
      id: nameSchema,
      sessionId: z.string().max(LIMITS.name),
      type: z.enum(CORRECTION_TYPES),
      at: timeSchema,
    }),
  )
  .max(MAX_CORRECTIONS)

const limits = z
  .object({
    max_change_percent: z.number(),
    min_corrections: z.number(),
    cooldown_days: z.number(),
    enable_learning: z.boolean(),
  })
  .partial()

const edit = { id: idSchema, base: text, content: text, changePercent: z.number() }

export const skillEvidence = z.object({
  kind: z.literal('skillEvidence'),
  ...skill,
  uses: z.int().min(0).max(1_000_000),
  corrections,
  learningIds,
})

export const skillText = z.object({
  kind: z.literal('skillText'),
  ...skill,
  text,
  /** What the checkout's integration.json tightens. */
  limits,
  offer: z
    .object({ content: text, drafter: z.enum(['agent', 'person']), graduating: learningIds })
    .optional(),
})

/** One laptop claims an approved change, and writes it once the server has said that it is its own. */
export const skillDelivery = z.object({
  kind: z.literal('skillDelivery'),
  ...skill,
  changeId: idSchema,
  step: z.enum(['claim', 'release', 'written', 'rolledBack']),
})

const period = z.object({ uses: z.number(), corrections: z.number() })

export const skillRow = z.object({
  kind: z.literal('skill'),
  ...skill,
  text: text.nullable(),
  corrections,
  refinedAt: timeSchema.nullable(),
  proposal: z
    .object({ ...edit, graduating: learningIds, drafter: z.enum(DRAFTERS), createdAt: timeSchema })
    .nullable(),
  approved: z
    .object({
      ...edit,
      corrections: z.int(),
      restores: z.int().nullable(),
      by: z.string().nullable(),
      at: timeSchema,
    })
    .nullable(),
  /** The team's corrections before and since the last refinement. Release 0.1.0 sends none. */
  effect: z
    .object({ before: period, after: period, verdict: z.enum(['rarer', 'not_rarer', 'too_early']) })
    .nullish(),
  claim: z.object({ yours: z.boolean(), until: timeSchema }).nullable(),
  /** Only for whoever proposed it. */
  dismissed: z.object({ id: idSchema, by: z.string(), reason: reasonSchema }).nullable(),
})

/** What the admins have tightened, for one project or, with `null`, for the team. */
export const limitsRow = z.object({
  kind: z.literal('limits'),
  project: nameSchema.nullable(),
  limits,
})
