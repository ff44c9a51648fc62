// What comes down. A new kind needs a schema here and a handler in each side's rows/ folder.
import * as z from 'zod'
import {
  contentFields,
  fingerprintSchema,
  idSchema,
  learningSchema,
  revisionSchema,
  stepSchema,
  tallySchema,
  timeSchema,
  triggersSchema,
} from '@/lib/domain/learning/schema'
import { APPROVAL_KINDS } from '@/lib/domain/proposals/outcome'
import { limitsRow, skillRow } from './skills'

const learning = z.object({
  kind: z.literal('learning'),
  learning: learningSchema,
  revisions: z.array(revisionSchema),
  steps: z.array(stepSchema),
})

const counts = z.object({ kind: z.literal('counts'), id: idSchema, tally: tallySchema })

/** The server has it, but not for this device: it is not published, or no longer. */
const withheld = z.object({ kind: z.literal('withheld'), id: idSchema })

const purged = z.object({
  kind: z.literal('purged'),
  id: idSchema,
  fingerprints: z.array(fingerprintSchema),
})

const rejection = z.object({
  kind: z.literal('rejection'),
  id: z.string(),
  learningId: idSchema,
  slug: z.string(),
  proposalKind: z.string(),
  reason: z.string(),
  by: z.string(),
  at: timeSchema,
})

/** From version 2. `learningId` is null for a skill, whose name is then the `slug`. */
const approval = rejection.pick({ id: true, slug: true, by: true, at: true }).extend({
  kind: z.literal('approval'),
  learningId: idSchema.nullable(),
  approval: z.enum(APPROVAL_KINDS),
})

/** Proposed triggers, to be tried on the laptop's recent calls and answered with `replayed`. */
const replay = z.object({
  kind: z.literal('replay'),
  proposalId: idSchema,
  key: z.string(),
  learningId: idSchema,
  project: z.string().nullable(),
  triggers: triggersSchema,
  appliesTo: contentFields.appliesTo,
})

export const rowSchema = z.discriminatedUnion('kind', [
  learning,
  counts,
  withheld,
  purged,
  rejection,
  approval,
  replay,
  skillRow,
  limitsRow,
])
export type Row = z.infer<typeof rowSchema>
export type RowOf<Kind extends Row['kind']> = Extract<Row, { kind: Kind }>
