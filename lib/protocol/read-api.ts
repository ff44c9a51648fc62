// The read API for scripts; docs/api.md describes it. Fields and parameters are only ever added.
import * as z from 'zod'
import { CATEGORIES, LANGUAGES, LEARNING_TYPES } from '@/lib/domain/content/content'
import { AUDIENCES, STATUSES } from '@/lib/domain/learning/learning'
import {
  contentFields,
  idSchema,
  nameSchema,
  ruleFileSchema,
  tallySchema,
  timeSchema,
} from '@/lib/domain/learning/schema'
import { PROPOSAL_KINDS } from '@/lib/domain/proposals/proposal'
import { SESSION_COUNTS } from './sync-terms'

const MAX_PAGE_SIZE = 500
const KINDS = [...PROPOSAL_KINDS, 'refine'] as const

const paging = z.strictObject({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(100),
  cursor: z.string().max(1000).optional().describe('The `next` of the page before.'),
})
const project = nameSchema.optional().describe('A name or an alias; `*` for global learnings.')

export const learningsQuery = paging.extend({
  q: z.string().max(2000).optional().describe('Full-text search in both languages.'),
  project,
  appliesTo: nameSchema.optional(),
  topic: nameSchema.optional(),
  category: z.enum(CATEGORIES).optional(),
  type: z.enum(LEARNING_TYPES).optional(),
  status: z
    .enum([...STATUSES, 'all'])
    .optional()
    .describe('Without it, archived and graduated learnings are left out.'),
  audience: z.enum(AUDIENCES).optional(),
  tag: nameSchema.optional(),
  confidence: z.enum(['high', 'medium', 'low']).optional(),
  translation: z.enum(['missing', 'outdated', 'machine', 'complete']).optional(),
  tidying: z.enum(['needed', 'imported']).optional(),
  sort: z.enum(['newest', 'oldest', 'changed', 'rule', 'strongest', 'weakest']).default('newest'),
  language: z.enum(LANGUAGES).default('en').describe('The language for `sort=rule`.'),
})
export const projectsQuery = paging
export const proposalsQuery = paging.extend({ project, kind: z.enum(KINDS).optional() })
export const effectQuery = paging.extend({
  project,
  topic: nameSchema.optional(),
  since: z.iso.date().optional().describe('The first day, in UTC.'),
  until: z.iso.date().optional().describe('The last day, in UTC.'),
})

const count = z.int().min(0)
const next = z.string().nullable().describe('The cursor of the following page, or null.')

export const apiLearning = z
  .object({
    id: idSchema,
    slug: z.string(),
    fingerprint: z.string(),
    project: z.string().nullable(),
    ...contentFields,
    appliesTo: z.array(z.string()),
    origin: ruleFileSchema.nullable(),
    confidence: z.number(),
    status: z.enum(STATUSES),
    audience: z.enum(AUDIENCES),
    observations: count,
    timesApplied: count,
    effect: tallySchema.shape.effect,
    author: z.string().nullable(),
    createdAt: timeSchema,
    updatedAt: timeSchema,
  })
  .describe('As `lehrgeld list --json` prints it, with further fields.')

const apiProject = z.object({
  id: z.string(),
  name: z.string(),
  aliases: z.array(z.string()),
  restricted: z.boolean(),
  learnings: count.describe('The active learnings that this token sees.'),
})
export type ApiProject = z.infer<typeof apiProject>

const apiProposal = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  project: z.string().nullable(),
  proposer: z.string().nullable().describe('A name; null if Lehrgeld proposed it.'),
  createdAt: timeSchema,
  path: z.string().describe('Its page in the dashboard.'),
  learning: apiLearning.nullable().describe('Its subject as it stands; null for a skill.'),
  proposed: apiLearning.nullable().describe('Its subject with the proposed text and project.'),
  others: z.array(apiLearning).describe('The duplicates, opposite rules or copies.'),
  skill: z.string().nullable().describe("The skill's name, for the kind `refine`."),
})
export type ApiProposal = z.infer<typeof apiProposal>

const apiDay = z.object({
  day: z.iso.date(),
  learned: count,
  ...tallySchema.shape.effect.shape,
  tokens: count,
  ...Object.fromEntries(SESSION_COUNTS.map((name) => [name, count])),
})

export const READ_API = {
  '/api/v1/learnings': {
    summary: 'List learnings, with the filters of the Learnings screen',
    query: learningsQuery,
    name: 'LearningPage',
    reply: z.object({ learnings: z.array(apiLearning), next }),
  },
  '/api/v1/projects': {
    summary: 'List projects by name',
    query: projectsQuery,
    name: 'ProjectPage',
    reply: z.object({ projects: z.array(apiProject), next }),
  },
  '/api/v1/proposals': {
    summary: "List open proposals: a reviewer's inbox, or a member's own",
    query: proposalsQuery,
    name: 'ProposalPage',
    reply: z.object({ proposals: z.array(apiProposal), next }),
  },
  '/api/v1/effect': {
    summary: 'List the counts of each day on which something happened, oldest first',
    query: effectQuery,
    name: 'EffectPage',
    reply: z.object({ days: z.array(apiDay), next }),
  },
}
