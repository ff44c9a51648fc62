import { isForceful, type Content } from '@/lib/domain/content/content'
import { fieldsWith } from '@/lib/domain/content/fields'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'

export const PUBLISH_POLICIES = ['review', 'author'] as const
export type PublishPolicy = (typeof PUBLISH_POLICIES)[number]

type Publishable = Pick<Learning, 'content' | 'project'>

/** Guards, holds, session-start text and global rules: never published on their author's word. */
export function needsSecondPerson({ content, project }: Publishable): boolean {
  return project === null || isForceful(content)
}

/** Its author has said yes, and the team has not. */
export function awaitsPublishing(learning: Learning): boolean {
  return learning.audience === 'author' && statusOf(learning) === 'approved'
}

export function publishesAtOnce(policy: PublishPolicy, learning: Publishable): boolean {
  return policy === 'author' && !needsSecondPerson(learning)
}

/** The fields that decide what agents are told, and when. Topic and priority are not among them. */
export function wordsToAgents(content: Content): unknown[] {
  return fieldsWith('steersAgents', true).map((name) => content[name])
}

/**
 * Whether a reviewer may approve a text that needs a second person. If all reviewers have edited
 * it, anyone except the last editor may. `writerIds` ends with the last editor.
 */
export function countsAsSecondPerson(
  id: string,
  { reviewerIds, writerIds }: { reviewerIds: string[]; writerIds: string[] },
): boolean {
  if (reviewerIds.length === 1 || !writerIds.includes(id)) return true
  if (reviewerIds.some((each) => !writerIds.includes(each))) return false
  return id !== writerIds.findLast((each) => reviewerIds.includes(each))
}
