import { foldChanges, type Change } from '@/lib/domain/learning/changes'
import type { Audience, Learning } from '@/lib/domain/learning/learning'
import type { Context } from '@/lib/server/db/context'
import { happeningsOf } from './daily-counts'
import { updateLearning } from './store'

/**
 * Applies and stores changes, asking no questions and leaving the inbox as it is: most callers want
 * `changeLearning`. Returns the same object if nothing changed.
 */
export async function storeChanges(
  ctx: Context,
  before: Learning,
  changes: Change[],
  audience: Audience = before.audience,
): Promise<Learning> {
  const { learning, applied, ...history } = foldChanges(before, changes)
  const happenings = applied.flatMap(({ change, after }) =>
    change.kind === 'event' ? happeningsOf(after, change.event) : [],
  )
  const after =
    audience === learning.audience
      ? learning
      : { ...learning, audience, updatedAt: ctx.now().toISOString() }
  if (after !== before) await updateLearning(ctx, before, after, { ...history, happenings })
  return after
}
