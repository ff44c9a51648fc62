// The shapes of the values in meta.ts.
import type { Tidied } from '@/lib/domain/learning/tidying'
import type { Sentence } from '@/lib/domain/refusal'
import type { PublishPolicy } from '@/lib/domain/team/publishing'
import type { TokenAccess } from '@/lib/domain/team/tokens'
import type { Cursor } from '@/lib/protocol/sync'

export interface Account {
  url: string
  deviceId: string
  personId: string
  email: string
  /** For a login by `LEHRGELD_URL` and `LEHRGELD_TOKEN`: their digest. The token is not stored. */
  environment?: string
}

export interface Failure {
  since: string
  count: number
  cause: Sentence
  /** No sync starts by itself before then. */
  retryAt: string
}

export interface SyncState {
  /** The last login. It outlasts a logout, so that the same person goes on where they were. */
  account: Account | null
  /** The digest of the variables with which a first sync was last begun. */
  triedEnvironment: string | null
  cursor: Cursor | null
  /** The version of the protocol in which the server's feed was read. */
  protocol: number
  /** The team's policy, as last heard. Hints from a team file follow it. */
  publish: PublishPolicy | null
  /** As last heard. */
  serverVersion: string | null
  /** What the token may send, as last heard. */
  access: TokenAccess
  /** How many proposals of each kind wait for the user, as last heard. Null unless they review. */
  inbox: Record<string, number> | null
  /** Of the list of the team's projects, as last heard. */
  projectsStamp: string | null
  /** A checkout of one of the team's projects waits for a sync to link it. */
  isLinkDue: boolean
  lastSync: string | null
  failure: Failure | null
  /** When a background sync was started that has not ended yet. */
  started: string | null
  /** Purged text may still lie in the file's indexes and free pages, or only in its log. */
  scrub: 'file' | 'log' | null
}

export interface SessionTotals {
  sessions: number
  corrections: number
  captured: number
}

export interface TidyingBatch {
  id: string
  /** Each holds only for the revision that the agent saw. */
  items: { learningId: string; revisionId: string; tidied: Tidied }[]
}

export interface TeamFileState {
  /** The `readingStamp` at the last import. */
  read?: string
  /** What the last export started from, so that the next can tell whether anything has changed. */
  written?: string
  /** The `fileStamp` when git last had nothing left to push. */
  settled?: string
  /** The digest of the text that was pushed last. */
  pushed?: string
  /** Why the file cannot be read or written. */
  unusable?: Sentence
  unpushed?: Sentence
  /** For the user, at the next session's start. */
  news?: Sentence[]
}
