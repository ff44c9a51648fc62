import type { Tally } from '@/lib/domain/confidence/tally'
import { canBlock, type Content } from '@/lib/domain/content/content'

export const VERDICTS = ['pending', 'approved', 'rejected'] as const
export type Verdict = (typeof VERDICTS)[number]

export const STATUSES = [...VERDICTS, 'archived', 'graduated'] as const
export type Status = (typeof STATUSES)[number]

export const AUDIENCES = ['author', 'team'] as const
export type Audience = (typeof AUDIENCES)[number]

export interface Origin {
  /** A name to show. */
  author: string | null
  /** The author's account, once the server has the learning. */
  authorId: string | null
  /** `cli`, `agent`, `browser`, `record`, `error`, `promotion`, or `import:` and the format. */
  source: string
  detail: string | null
  /** The confidence that it began with. */
  points: number
}

/** Where a rule stands in a rule file. In JSON, this is the learning's `origin`. */
export interface RuleFile {
  /** From the repository's root, with forward slashes. */
  file: string
  /** The first and the last line, counted from 1. */
  line: number
  endLine: number
}

export interface Learning {
  id: string
  slug: string
  /** Identity across machines and files. Set once, it survives edits. */
  fingerprint: string
  /** Other fingerprints that mean this learning: recomputed ones, and those of merged copies. */
  aliases: string[]
  /** `null` is global. */
  project: string | null
  /** The author's verdict. It outlasts `end`, so that restoring brings it back. */
  verdict: Verdict
  /** Why the author rejected it. */
  verdictReason: string | null
  end: End | null
  /** It came from a file, and reaches no agent until a person here has approved it. Never sent on. */
  awaitsApproval?: true
  audience: Audience
  revisionId: string
  content: Content
  tally: Tally
  origin: Origin
  /** It is no part of the content, so a rule that moves within its file needs no new review. */
  ruleFile?: RuleFile
  /** Learnings that say the opposite. A conflict is open while both sides are active. */
  conflictsWith: string[]
  createdAt: string
  updatedAt: string
}

/** Why a learning no longer reaches anyone. */
export type End =
  | { status: 'archived'; at: string; reason: string; supersededBy?: string }
  | { status: 'graduated'; at: string; target: string }

/** One version of a learning's content. Never changed. */
export interface Revision {
  id: string
  /** The revision that its writer started from. */
  parentId: string | null
  content: Content
  author: string | null
  /** The accounts that worded it. The server sets them, and believes none from outside. */
  writerIds?: string[]
  at: string
}

export function statusOf(learning: Learning): Status {
  return learning.end?.status ?? learning.verdict
}

export function isActive(learning: Learning): boolean {
  return learning.end === null
}

/** The learning that took its place, by a merge or a promotion. */
export function successorOf({ end }: Learning): string | null {
  return (end?.status === 'archived' && end.supersededBy) || null
}

export function isImported({ origin }: Pick<Learning, 'origin'>): boolean {
  return origin.source.startsWith('import')
}

export function reachesAgents(learning: Learning): boolean {
  return isActive(learning) && !learning.awaitsApproval
}

export function isApproved(learning: Learning): boolean {
  return reachesAgents(learning) && learning.verdict === 'approved'
}

/** A guard or a hold blocks only once a person has approved it. */
export function blocks(learning: Learning): boolean {
  return isApproved(learning) && canBlock(learning.content)
}

/** A guard or hold that never fires may be doing its job, so time does not weaken an approved one. */
export function agesWhenQuiet({ verdict, content }: Learning): boolean {
  return verdict !== 'approved' || !canBlock(content)
}

export function fingerprintsOf(learning: Learning): string[] {
  return [...new Set([learning.fingerprint, ...learning.aliases])]
}

export function shareAFingerprint(a: Learning, b: Learning): boolean {
  const own = fingerprintsOf(a)
  return fingerprintsOf(b).some((fingerprint) => own.includes(fingerprint))
}
