// What a person does to a learning, as changes.
import { THE_AUTHOR, type LearningEvent } from '@/lib/domain/confidence/events'
import { DERIVED_TAG, type Content } from '@/lib/domain/content/content'
import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Clock } from '@/lib/domain/ids'
import { redact } from '@/lib/domain/redaction/redact'
import type { Change } from './changes'
import { cleanContent, cleanRuleFile } from './clean'
import { happened } from './happened'
import type { Learning, RuleFile } from './learning'
import { refuseProblems, secretProblems } from './validation'

/** The author of a revision that an import made, by which it is told from a person's edit. */
export const BY_IMPORT = 'import'

/** A new revision on top of the present one; nothing if the content is the same. */
export function revise(
  learning: Learning,
  content: Content,
  author: string | null,
  clock: Clock,
): Change[] {
  // Also a trigger that was stored before: redacting it now would switch it off.
  refuseProblems(secretProblems(content))
  const cleaned = cleanContent(
    author === BY_IMPORT ? content : markedAsWritten(content, learning.content),
  )
  if (sameContent(cleaned, learning.content)) return []
  const at = clock.now().toISOString()
  const revision = {
    id: clock.newId(),
    parentId: learning.revisionId,
    content: cleaned,
    author,
    at,
  }
  return [{ kind: 'revise', revision, fingerprint: fingerprintOf(cleaned) }]
}

/** Triggers that someone has changed are no longer derived. */
function markedAsWritten(content: Content, before: Content): Content {
  if (sameContent({ ...before, triggers: content.triggers }, before)) return content
  return { ...content, tags: content.tags.filter((tag) => tag !== DERIVED_TAG) }
}

/** Notes where the rule stands in a rule file, or that it stands in none. Nothing if that is known. */
export function locate({ ruleFile: known }: Learning, place: RuleFile | null): Change[] {
  const ruleFile = place && cleanRuleFile(place)
  const isKnown = (['file', 'line', 'endLine'] as const).every(
    (key) => known?.[key] === ruleFile?.[key],
  )
  return isKnown ? [] : [{ kind: 'locate', ruleFile }]
}

/** A person's verdict as it moves the confidence: once for each person and revision. */
export function vote(
  learning: Learning,
  kind: 'approved' | 'rejected',
  by: Pick<LearningEvent, 'person' | 'undo'>,
  clock: Clock,
): Change {
  const person = by.person === learning.origin.authorId ? THE_AUTHOR : (by.person ?? THE_AUTHOR)
  return happened(kind, clock, { ...by, person, revisionId: learning.revisionId })
}

export function approveAsAuthor(learning: Learning, clock: Clock): Change[] {
  const at = clock.now().toISOString()
  return [
    // One that arrived approved has its points already.
    ...(learning.awaitsApproval && learning.verdict === 'approved'
      ? []
      : [vote(learning, 'approved', {}, clock)]),
    { kind: 'verdict', verdict: 'approved', reason: null, at },
  ]
}

export function rejectAsAuthor(learning: Learning, reason: string, clock: Clock): Change[] {
  const at = clock.now().toISOString()
  return [
    { kind: 'verdict', verdict: 'rejected', reason: redact(reason), at },
    vote(learning, 'rejected', {}, clock),
  ]
}

export function archive(reason: string, clock: Clock, supersededBy?: string): Change {
  const at = clock.now().toISOString()
  return {
    kind: 'end',
    end: { status: 'archived', at, reason: redact(reason), ...(supersededBy && { supersededBy }) },
  }
}

export function graduate(target: string, clock: Clock): Change {
  return {
    kind: 'end',
    end: { status: 'graduated', at: clock.now().toISOString(), target: redact(target) },
  }
}

export function restore(clock: Clock): Change {
  return { kind: 'restore', id: clock.newId(), at: clock.now().toISOString() }
}
