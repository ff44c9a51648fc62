// Who wrote a learning's words, and so is no second person for them.
import { isDeepStrictEqual } from 'node:util'
import type { Content } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { countsAsSecondPerson, wordsToAgents } from '@/lib/domain/team/publishing'
import { reviewerIdsOf } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { historiesOf } from './history'

export function hasSameWords(a: Content, b: Content): boolean {
  return isDeepStrictEqual(wordsToAgents(a), wordsToAgents(b))
}

/** The latest last. Words that come back, by an undo or a restored revision, keep their writers. */
export async function writersOf(ctx: Context, learning: Learning): Promise<string[]> {
  const { revisions = [] } = (await historiesOf(ctx, [learning.id])).get(learning.id) ?? {}
  const wordings: { content: Content; writerIds: string[] }[] = []
  let writerIds = learning.origin.authorId ? [learning.origin.authorId] : []
  for (const { content, writerIds: added = [] } of revisions) {
    const earlier = wordings.find((each) => hasSameWords(each.content, content))
    writerIds = earlier?.writerIds ?? [...writerIds.filter((id) => !added.includes(id)), ...added]
    wordings.push({ content, writerIds })
  }
  return writerIds
}

export async function isSecondPerson(
  ctx: Context,
  reviewerId: string,
  writerIds: string[],
  project: string | null,
): Promise<boolean> {
  const reviewerIds = await reviewerIdsOf(ctx, project)
  return countsAsSecondPerson(reviewerId, { reviewerIds, writerIds })
}
