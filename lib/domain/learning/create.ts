import { STARTING_POINTS } from '@/lib/domain/confidence/points'
import { newTally } from '@/lib/domain/confidence/tally'
import type { Content } from '@/lib/domain/content/content'
import { fingerprintOf } from '@/lib/domain/content/identity'
import type { Clock } from '@/lib/domain/ids'
import { cleanProject } from '@/lib/domain/project'
import { redact } from '@/lib/domain/redaction/redact'
import { cleanContent, cleanRuleFile, cleanSlug } from './clean'
import type { Learning, Revision, RuleFile } from './learning'

export interface Draft {
  content: Content
  project: string | null
  source: string
  detail?: string | null
  author?: string | null
  authorId?: string | null
  ruleFile?: RuleFile | null
  slug?: string
  points?: number
}

/** A pending learning, redacted. The store that takes it makes its slug unique. */
export function createLearning(draft: Draft, clock: Clock): Learning {
  const content = cleanContent(draft.content)
  const at = clock.now().toISOString()
  const points = draft.points ?? STARTING_POINTS[content.category]
  return {
    id: clock.newId(),
    slug: cleanSlug(draft.slug, content),
    fingerprint: fingerprintOf(content),
    aliases: [],
    project: cleanProject(draft.project),
    verdict: 'pending',
    verdictReason: null,
    end: null,
    audience: 'author',
    revisionId: clock.newId(),
    content,
    tally: newTally(points, at),
    origin: {
      author: draft.author ?? null,
      authorId: draft.authorId ?? null,
      source: draft.source,
      detail: draft.detail ? redact(draft.detail) : null,
      points,
    },
    ...(draft.ruleFile && { ruleFile: cleanRuleFile(draft.ruleFile) }),
    conflictsWith: [],
    createdAt: at,
    updatedAt: at,
  }
}

/** The revision of a learning that comes without a history. */
export function firstRevision(learning: Learning): Revision {
  const { revisionId: id, content, origin, createdAt: at } = learning
  return { id, parentId: null, content, author: origin.author, at }
}
