import { toConfidence } from '@/lib/domain/confidence/points'
import type { Effect } from '@/lib/domain/confidence/tally'
import type { Content } from '@/lib/domain/content/content'
import { needsTidying } from '@/lib/domain/content/style'
import {
  statusOf,
  successorOf,
  type Audience,
  type Learning,
  type RuleFile,
  type Status,
} from './learning'

/** A learning as scripts see it. Fields are only ever added. */
export interface LearningJson extends Content {
  id: string
  slug: string
  fingerprint: string
  aliases: string[]
  project: string | null
  appliesTo: string[]
  /** `null` unless it came from a rule file. */
  origin: RuleFile | null
  confidence: number
  status: Status
  /** Why it was rejected or archived. */
  reason: string | null
  /** It came from a file, and is not delivered until it is approved on this machine. */
  awaitsApproval: boolean
  audience: Audience
  graduatedTo: string | null
  supersededBy: string | null
  conflictsWith: string[]
  needsTidying: boolean
  observations: number
  timesApplied: number
  timesHelped: number
  timesFailed: number
  effect: Effect
  author: string | null
  source: string
  sourceDetail: string | null
  firstSeen: string
  lastSeen: string
  lastApplied: string | null
  createdAt: string
  updatedAt: string
}

export function toLearningJson(learning: Learning): LearningJson {
  const { id, slug, fingerprint, project, content, end, tally, origin } = learning
  return {
    id,
    slug,
    fingerprint,
    aliases: learning.aliases,
    project,
    ...content,
    appliesTo: content.appliesTo ?? [],
    origin: learning.ruleFile ?? null,
    confidence: toConfidence(tally.points),
    status: statusOf(learning),
    reason: end?.status === 'archived' ? end.reason : learning.verdictReason,
    awaitsApproval: learning.awaitsApproval ?? false,
    audience: learning.audience,
    graduatedTo: end?.status === 'graduated' ? end.target : null,
    supersededBy: successorOf(learning),
    conflictsWith: learning.conflictsWith,
    needsTidying: needsTidying(content),
    observations: tally.observations,
    timesApplied: tally.applied,
    timesHelped: tally.helped,
    timesFailed: tally.failed,
    effect: tally.effect,
    author: origin.author,
    source: origin.source,
    sourceDetail: origin.detail,
    firstSeen: tally.firstSeen,
    lastSeen: tally.lastSeen,
    lastApplied: tally.lastApplied,
    createdAt: learning.createdAt,
    updatedAt: learning.updatedAt,
  }
}
