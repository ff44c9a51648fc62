// What goes up. A new kind needs a schema here and a handler in each side's operations/ folder.
import * as z from 'zod'
import { STEPS_KEPT } from '@/lib/domain/confidence/events'
import {
  changeSchema,
  idSchema,
  learningSchema,
  nameSchema,
  revisionSchema,
  stepSchema,
} from '@/lib/domain/learning/schema'
import { projectNames } from './projects'
import { skillDelivery, skillEvidence, skillText } from './skills'
import { MAX_REVISIONS, SESSION_COUNTS } from './sync-terms'

const share = z.object({
  kind: z.literal('share'),
  learning: learningSchema,
  revisions: z.array(revisionSchema).max(MAX_REVISIONS),
  steps: z.array(stepSchema).max(STEPS_KEPT),
  /** The server had it once. It comes without its counts, which follow as events. */
  offeredBack: z.literal(true).optional(),
})

const change = z.object({ kind: z.literal('change'), learningId: idSchema, change: changeSchema })

const sessionCounts = z.object({
  kind: z.literal('sessionCounts'),
  project: nameSchema,
  day: z.iso.date(),
  counts: z.partialRecord(z.enum(SESSION_COUNTS), z.int().min(0).max(1_000_000)),
})

const callCount = z.int().min(0).max(100_000)

/** How often the triggers of a `replay` row fired on this laptop's recent calls. */
const replayed = z.object({
  kind: z.literal('replayed'),
  proposalId: idSchema,
  key: z.string().max(100),
  calls: callCount,
  fired: callCount,
})

/** The files that this revision's path patterns name were deleted from the project. */
const pathsGone = z.object({
  kind: z.literal('pathsGone'),
  learningId: idSchema,
  revisionId: idSchema,
})

export const operationSchema = z.discriminatedUnion('kind', [
  share,
  change,
  sessionCounts,
  replayed,
  pathsGone,
  skillEvidence,
  skillText,
  skillDelivery,
  projectNames,
])
export type Operation = z.infer<typeof operationSchema>
export type OperationOf<Kind extends Operation['kind']> = Extract<Operation, { kind: Kind }>

export const sentenceSchema = z.object({ de: z.string(), en: z.string() })

export const resultSchema = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.enum(['applied', 'ignored']) }),
  /** The server has this learning already, under that id. */
  z.object({ outcome: z.literal('known'), learningId: idSchema }),
  /** It is in the inbox: as the publishing policy asks, or because its base was stale. */
  z.object({ outcome: z.enum(['proposed', 'conflict']), proposalId: z.string() }),
  /** Its learning is not there for this device. It may be sent again once that has come. */
  z.object({ outcome: z.literal('waiting') }),
  z.object({
    outcome: z.literal('refused'),
    cause: sentenceSchema,
    /** A new learning's project is restricted to other people. It may be sent again once that ends. */
    restricted: z.literal(true).optional(),
  }),
])
export type Result = z.infer<typeof resultSchema>
