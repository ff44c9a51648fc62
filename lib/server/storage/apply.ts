import { applyChange, stepOf, type Change } from '@/lib/domain/learning/changes'
import type { Audience, Learning } from '@/lib/domain/learning/learning'
import type { Context } from '@/lib/server/db/context'
import { happeningsOf, type Happening } from './daily-counts'
import type { History } from './history'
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
  const { learning, ...trail } = traced(before, changes)
  const after =
    audience === learning.audience
      ? learning
      : { ...learning, audience, updatedAt: ctx.now().toISOString() }
  if (after !== before) await updateLearning(ctx, before, after, trail)
  return after
}

/** The learning after the changes, and what they add to its history and to the daily counts. */
export function traced(before: Learning, changes: Change[]) {
  const trail: History & { happenings: Happening[] } = { revisions: [], steps: [], happenings: [] }
  let learning = before
  for (const change of changes) {
    const next = applyChange(learning, change)
    const step = stepOf(change, learning, next)
    if (step) trail.steps.push(step)
    if (change.kind === 'revise') trail.revisions.push(change.revision)
    if (change.kind === 'event') trail.happenings.push(...happeningsOf(next, change.event))
    learning = next
  }
  return { learning, ...trail }
}
