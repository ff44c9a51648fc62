// One request pushes and pulls; docs/sync.md is the contract. Operations and rows are checked one
// by one, apart from these envelopes, so that a bad one does not block the rest.
import * as z from 'zod'
import { idSchema, timeSchema } from '@/lib/domain/learning/schema'
import { PUBLISH_POLICIES } from '@/lib/domain/team/publishing'
import { TOKEN_ACCESS } from '@/lib/domain/team/tokens'
import { resultSchema, sentenceSchema } from './operations'
import { projectList } from './projects'
import { MAX_AWAITED, MAX_SCOPES, PROTOCOL_VERSIONS, PUSH_PAGE } from './sync-terms'

const sequence = z.int().min(0).max(Number.MAX_SAFE_INTEGER)

const cursorSchema = z.object({ seq: sequence, token: z.string().max(100) })
export type Cursor = z.infer<typeof cursorSchema>

/** A project's name, or "" for the global learnings, and how far the laptop has read it. */
const positionSchema = z.object({ scope: z.string().max(400), after: sequence })
export type Position = z.infer<typeof positionSchema>

const MAX_HOSTS = 20
/** A coding agent that is connected on the laptop. `guardsOff`: it would not run the hooks. */
const hostSchema = z.object({ title: z.string().max(50), guardsOff: z.boolean() })
export type DeviceHost = z.infer<typeof hostSchema>

export const syncRequest = z.object({
  protocol: z.literal(PROTOCOL_VERSIONS),
  clientVersion: z.string().max(50),
  /** Since version 2. */
  hosts: z.array(hostSchema).max(MAX_HOSTS).optional(),
  cursor: cursorSchema.nullable(),
  operations: z.array(z.looseObject({ id: idSchema })).max(PUSH_PAGE.count),
  /** Empty while more operations wait. */
  pull: z.array(positionSchema).max(MAX_SCOPES),
  /** Proposals whose end the laptop wants to hear of. */
  awaiting: z.array(z.string().max(100)).max(MAX_AWAITED),
  /** From version 2: the stamp of the list of projects that the laptop has. */
  projectsStamp: z.string().max(100).nullish(),
})
export type SyncRequest = z.infer<typeof syncRequest>

const exchanged = z.object({
  status: z.literal('ok'),
  now: timeSchema,
  cursor: cursorSchema,
  /** For the first operations, in order. A busy server leaves the others for the next request. */
  results: z.array(resultSchema),
  rows: z.array(z.unknown()),
  /** How far the feed was read for `pull`: `cursor.seq` if to its end, `null` if not at all. */
  upTo: sequence.nullable(),
  /** Those of `awaiting` that are no longer open. */
  closed: z.array(z.string()),
  publish: z.enum(PUBLISH_POLICIES),
  /** From version 2: what the token may send. If missing, `write`. */
  access: z.enum(TOKEN_ACCESS).optional(),
  /** From version 2: the version of the server, and so of the client that it hands out. */
  serverVersion: z.string().max(50).optional(),
  /** From version 2, for a reviewer: how many proposals of each kind wait for them. */
  inbox: z.record(z.string(), z.int().min(0)).optional(),
  /** From version 2, if the laptop has another list. */
  projects: projectList.optional(),
  /** From version 2: those of `pull` that this person may not see, once the feed is read to its end. */
  restricted: z.array(z.string()).optional(),
})
export type Exchanged = z.infer<typeof exchanged>

/** The server never gave out this cursor, or long ago. It did nothing. */
const unknownCursor = z.object({ status: z.literal('unknownCursor'), now: timeSchema })

export const syncReply = z.discriminatedUnion('status', [exchanged, unknownCursor])
export type SyncReply = z.infer<typeof syncReply>

/** The body of every answer that is not a success. */
export const errorReply = z.object({ error: sentenceSchema.extend({ kind: z.string() }) })
