// The store's operations for programs. Each gives what its command prints with `--json`.
import * as z from 'zod'
import { explainError } from '@/hooks-client/hooks/explain'
import { graduateLearning, rateLearning } from '@/hooks-client/learnings/decide'
import { filterOf } from '@/hooks-client/learnings/filter'
import { recordLearning } from '@/hooks-client/learnings/record'
import { statistics as statisticsOf } from '@/hooks-client/learnings/statistics'
import { listLearnings, searchLearnings } from '@/hooks-client/store/learnings/list'
import { toPoints } from '@/lib/domain/confidence/points'
import { CATEGORIES } from '@/lib/domain/content/content'
import { toLearningJson } from '@/lib/domain/learning/json'
import { STATUSES } from '@/lib/domain/learning/learning'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type * as api from './api'
import { readOptions, requireTexts } from './arguments'
import { inWorkspace } from './workspace'

const points = z.number().min(0).max(1).transform(toPoints).optional()

/** A schema's shape that names each of these options, and no other. */
type ShapeOf<Options> = Record<Exclude<keyof Options, keyof api.Options>, z.ZodType>

const filterSchema = z.object({
  category: z.enum(CATEGORIES).optional(),
  topic: z.string().optional(),
  status: z.enum(STATUSES).optional(),
  minConfidence: points,
  project: z.string().optional(),
  path: z.string().optional(),
  limit: z.int().min(0).optional(),
  all: z.boolean().optional(),
} satisfies ShapeOf<api.QueryOptions>)

const recordingSchema = z.object({
  topic: z.string(),
  key: z.string(),
  value: z.string(),
  category: z.enum(CATEGORIES).optional(),
  tags: z.array(z.string()).optional(),
  confidence: points,
} satisfies ShapeOf<api.RecordOptions & Record<'topic' | 'key' | 'value', string>>)

export const record: typeof api.record = (topic, key, value, options = {}) =>
  inWorkspace(options, (workspace) => {
    const given = parseOrRefuse(recordingSchema, { ...options, topic, key, value })
    const { learning, isNew } = recordLearning(workspace, { ...given, points: given.confidence })
    return { ...toLearningJson(learning), isNew }
  })

export const query: typeof api.query = (options = {}) =>
  inWorkspace(options, (workspace) => {
    const filter = filterOf(workspace, parseOrRefuse(filterSchema, options))
    return listLearnings(workspace.store, filter).map(toLearningJson)
  })

export const search: typeof api.search = (words, options = {}) =>
  inWorkspace(options, (workspace) => {
    const filter = filterOf(workspace, parseOrRefuse(filterSchema, options))
    requireTexts({ words })
    return searchLearnings(workspace.store, words, filter).map(toLearningJson)
  })

export const lookupError: typeof api.lookupError = (output, options = {}) =>
  inWorkspace(options, (workspace) => {
    requireTexts({ output })
    const { type, signature, learnings } = explainError(workspace, output, readOptions(options).cwd)
    return { errorType: type, signature, learnings: learnings.map(toLearningJson) }
  })

function rating(kind: 'helped' | 'failed'): typeof api.boost {
  return (id, options = {}) =>
    inWorkspace(options, (workspace) => {
      requireTexts({ id })
      const { delta } = parseOrRefuse(z.object({ delta: points }), options)
      return toLearningJson(rateLearning(workspace, id, kind, delta))
    })
}

export const boost = rating('helped')
export const decay = rating('failed')

export const statistics: typeof api.statistics = (options = {}) =>
  inWorkspace(options, ({ store }) => statisticsOf(store))

export const graduate: typeof api.graduate = (id, target, options = {}) =>
  inWorkspace(options, (workspace) => {
    requireTexts({ id, target })
    return toLearningJson(graduateLearning(workspace, id, target))
  })
