import { isRefusal } from '@/lib/domain/refusal'
import type { BrowserActor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import type { ImportRow } from '@/lib/server/db/generated/prisma/client'
import { addLearnings } from '@/lib/server/learnings/change'
import { applied, proposed } from '@/lib/server/learnings/outcomes'
import { sanitizeChange } from '@/lib/server/learnings/sanitize'
import { judge, type Incoming, type Judged } from './judge'
import { followFile, removeRule } from './rule-files'
import type { RowOutcome } from './views'

/** Judges each row again, as the team has gone on working. No row does more than its preview said. */
export async function storeRows(
  ctx: Context,
  actor: BrowserActor,
  importId: string,
  rows: Pick<ImportRow, 'outcome' | 'incoming'>[],
): Promise<RowOutcome[]> {
  const expectedTo = (outcome: RowOutcome) =>
    rows
      .filter((row) => row.outcome === outcome)
      .map((row) => JSON.parse(row.incoming ?? '') as Incoming)
  const judged = await judge(ctx, actor, importId, expectedTo('new'))
  const added = judged.filter(({ outcome }) => outcome === 'new').map(({ incoming }) => incoming)
  await addLearnings(ctx, added)
  const outcomes = judged.map(({ outcome }): RowOutcome =>
    outcome === 'changed' ? 'known' : outcome,
  )
  // One by one, since two of them may be about the same learning.
  for (const incoming of expectedTo('changed')) {
    for (const now of await judge(ctx, actor, importId, [incoming]))
      outcomes.push(await storeChange(ctx, actor, now))
    if (incoming.updates === 'source') await followFile(ctx, actor, incoming)
  }
  for (const incoming of expectedTo('known')) {
    await followFile(ctx, actor, incoming)
    outcomes.push('known')
  }
  for (const incoming of expectedTo('removed'))
    outcomes.push(await removeRule(ctx, actor, incoming))
  return [...outcomes, ...expectedTo('skipped').map(() => 'skipped' as const)]
}

/** Even a reviewer's file only proposes: they have not read the new text beside the old. */
async function storeChange(ctx: Context, actor: BrowserActor, judged: Judged): Promise<RowOutcome> {
  if (judged.outcome !== 'changed') return judged.outcome === 'new' ? 'refused' : judged.outcome
  const { revision, needsReview, adjustment } = judged
  const request = { ctx, actor, learning: judged.known }
  try {
    if (revision) {
      const asked = { kind: 'revise', revision, fingerprint: '' } as const
      const change = sanitizeChange(asked, actor.person, ctx.now().toISOString()) as typeof asked
      const saved = await (needsReview
        ? proposed(request, 'edit', { revision: change.revision })
        : applied(request, change))
      request.learning = saved.learning
    }
    if (adjustment) await applied(request, adjustment)
    return 'changed'
  } catch (error) {
    if (isRefusal(error)) return 'refused'
    throw error
  }
}
