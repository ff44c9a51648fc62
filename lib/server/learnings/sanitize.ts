// Sanitizes what a laptop or a file sends. Its times, author and redaction are not trusted.
import { THE_AUTHOR } from '@/lib/domain/confidence/events'
import type { Content } from '@/lib/domain/content/content'
import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Clock } from '@/lib/domain/ids'
import {
  foldChanges,
  type Change,
  type History,
  type LearningWithHistory,
} from '@/lib/domain/learning/changes'
import { cleanContent, cleanEnd, cleanRuleFile, cleanSlug } from '@/lib/domain/learning/clean'
import { firstRevision } from '@/lib/domain/learning/create'
import { approveAsAuthor } from '@/lib/domain/learning/decisions'
import type { End, Learning } from '@/lib/domain/learning/learning'
import { refuseProblems, safetyProblems } from '@/lib/domain/learning/validation'
import { cleanProject } from '@/lib/domain/project'
import { redact } from '@/lib/domain/redaction/redact'
import type { ActingPerson } from '@/lib/server/access/actor'

const notAfter = (now: string, time: string): string => (time > now ? now : time)

/** A new learning as it is once its author has said yes. */
export function approvedByAuthor(created: Learning, clock: Clock): LearningWithHistory {
  const { learning, steps } = foldChanges(created, approveAsAuthor(created, clock))
  return { learning, revisions: [firstRevision(created)], steps }
}

/** The learning as this person's own, unpublished. */
export function sanitizeLearning(
  sent: Learning,
  history: Partial<History>,
  person: ActingPerson,
  now: string,
): LearningWithHistory {
  const content = safeContent(sent.content)
  const { awaitsApproval, ...shared } = sent
  const { tally, origin } = sent
  const recomputed = fingerprintOf(content)
  const learning: Learning = {
    ...shared,
    content,
    // A secret that the laptop missed may have got into the slug.
    slug: cleanSlug(sameContent(content, sent.content) ? sent.slug : undefined, content),
    project: cleanProject(sent.project),
    aliases: [...new Set([...sent.aliases, recomputed])].filter((it) => it !== sent.fingerprint),
    audience: 'author',
    verdictReason: sent.verdictReason && redact(sent.verdictReason),
    end: sent.end && endBy(sent.end, now),
    tally: {
      ...tally,
      firstSeen: notAfter(now, tally.firstSeen),
      lastSeen: notAfter(now, tally.lastSeen),
      lastApplied: tally.lastApplied && notAfter(now, tally.lastApplied),
      lastDecay: tally.lastDecay && notAfter(now, tally.lastDecay),
      verdicts: Object.fromEntries(
        Object.entries(tally.verdicts).filter(([key]) => key.split(':')[1] === THE_AUTHOR),
      ),
    },
    origin: {
      ...origin,
      author: person.name,
      authorId: person.id,
      detail: origin.detail && redact(origin.detail),
    },
    ...(sent.ruleFile && { ruleFile: cleanRuleFile(sent.ruleFile) }),
    conflictsWith: [],
    createdAt: notAfter(now, sent.createdAt),
    updatedAt: notAfter(now, sent.updatedAt),
  }
  const sentRevisions = history.revisions ?? []
  const present = sentRevisions.find(({ id }) => id === learning.revisionId)
  const revisions = [
    ...sentRevisions
      .filter((revision) => revision !== present)
      .map((revision) => ({ ...revision, content: cleanContent(revision.content) })),
    { ...(present ?? firstRevision(learning)), content },
  ].map((revision) => ({ ...revision, author: person.name, at: notAfter(now, revision.at) }))
  const steps = (history.steps ?? []).map((step) => ({ ...step, at: notAfter(now, step.at) }))
  return { learning, revisions, steps }
}

/** Clamps timestamps to the server's time, since a laptop's clock may be ahead. */
export function sanitizeChange(change: Change, person: ActingPerson, now: string): Change {
  switch (change.kind) {
    case 'revise': {
      const content = safeContent(change.revision.content)
      const at = notAfter(now, change.revision.at)
      const by = { author: person.name, writerIds: [person.id] }
      const revision = { ...change.revision, ...by, content, at }
      return { kind: 'revise', revision, fingerprint: fingerprintOf(content) }
    }
    case 'verdict':
      return {
        ...change,
        reason: change.reason && redact(change.reason),
        at: notAfter(now, change.at),
      }
    case 'end':
      return { kind: 'end', end: endBy(change.end, now) }
    case 'restore':
      return { ...change, at: notAfter(now, change.at) }
    case 'move':
      return { ...change, project: cleanProject(change.project), at: notAfter(now, change.at) }
    case 'event':
      return { kind: 'event', event: { ...change.event, at: notAfter(now, change.event.at) } }
    case 'locate':
      return { ...change, ruleFile: change.ruleFile && cleanRuleFile(change.ruleFile) }
    case 'alias':
    case 'conflict':
      return change
  }
}

/** The style rules are checked by the entry points, since imports and `record` skip them. */
function safeContent(sent: Content): Content {
  const content = cleanContent(sent)
  refuseProblems(safetyProblems(content))
  return content
}

function endBy(end: End, now: string): End {
  return { ...cleanEnd(end), at: notAfter(now, end.at) }
}
