// What both sides of sync agree on. Without imports, so that a hook can afford to load it.

/** The server speaks all of these. A released version never changes. */
export const PROTOCOL_VERSIONS = [1, 2] as const
export type ProtocolVersion = (typeof PROTOCOL_VERSIONS)[number]
/** What this client speaks, and what sync.ts, operations.ts and rows.ts describe. */
export const PROTOCOL_VERSION = 2 satisfies ProtocolVersion
export const SYNC_PATH = '/api/sync'

/** A page ends at whichever comes first, and always holds at least one item. */
export const PUSH_PAGE = { count: 100, bytes: 512 * 1024 }
/** A laptop stores a page under its write lock, for which a hook waits only briefly. */
export const PULL_PAGE = { count: 150, bytes: 1024 * 1024 }
export const MAX_SYNC_REQUEST_BYTES = 8 * 1024 * 1024
/** A learning travels with this many of its newest revisions. */
export const MAX_REVISIONS = 50
export const MAX_SCOPES = 1000
export const MAX_AWAITED = 100

/** A laptop can send an acknowledged operation again for this long, so receipts last longer. */
export const ACKNOWLEDGED_DAYS = 30
export const RECEIPT_DAYS = 45

export const SESSION_COUNTS = [
  'sessions',
  'corrections',
  'successes',
  'errorsMet',
  'errorsResolved',
  'captured',
] as const
export type SessionCounts = Record<(typeof SESSION_COUNTS)[number], number>
