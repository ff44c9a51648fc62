// Uploaded rule files are the source of the learnings that came from them before.
import { archive } from '@/lib/domain/learning/decisions'
import { isActive } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { followRule } from '@/lib/formats/rule-files/follow'
import type { Coverage, KnownRule } from '@/lib/formats/rule-files/pair'
import type { Actor } from '@/lib/server/access/actor'
import { clockOf, type Context } from '@/lib/server/db/context'
import { proposed } from '@/lib/server/learnings/outcomes'
import { requestChange } from '@/lib/server/learnings/submit-change'
import { historiesOf } from '@/lib/server/storage/history'
import { loadStored, toStored, type StoredRow } from '@/lib/server/storage/read'
import { isAuthor, visibleTo } from '@/lib/server/storage/readers'
import type { Incoming } from './judge'
import type { RowOutcome } from './views'

/** The project's learnings from rule files that are published or this person's own. */
export async function knownRules(
  ctx: Context,
  actor: Actor,
  project: string | null,
): Promise<KnownRule[]> {
  const rows = await ctx.db.$queryRaw<StoredRow[]>`
    SELECT data, proposed FROM Learning WHERE data ->> '$.project' IS ${project}
      AND (data ->> '$.ruleFile' IS NOT NULL OR data ->> '$.origin.source' = 'import:agent-rules')`
  const learnings = visibleTo(actor, rows.map(toStored)).filter(
    (learning) => learning.audience === 'team' || isAuthor(actor, learning),
  )
  const histories = await historiesOf(
    ctx,
    learnings.map(({ id }) => id),
  )
  return learnings.map((learning) => ({
    learning,
    past: histories.get(learning.id)?.revisions ?? [],
  }))
}

/** A browser cannot tell where a folder lies. One with most of the known files is the whole checkout. */
export function coverageOf(paths: (string | undefined)[], known: KnownRule[]): Coverage {
  const files = new Set(
    known.flatMap(({ learning }) => (isActive(learning) && learning.ruleFile?.file) || []),
  )
  const isCheckout = paths.filter((path) => path && files.has(path)).length * 2 > files.size
  return { isPlaced: () => isCheckout, isDeleted: (file) => isCheckout && file !== '' }
}

/** All that a rule does to its learning besides new words: its new place, or its return. */
export async function followFile(
  ctx: Context,
  actor: Actor,
  { learning: incoming }: Incoming,
): Promise<void> {
  let [learning] = visibleTo(actor, await loadStored(ctx, [incoming.id]))
  if (!learning) return
  for (const change of followRule(incoming, { learning, past: [] }, clockOf(ctx))) {
    if (change.kind === 'revise') continue
    learning = (await requestChange({ ctx, actor, learning }, change)).learning
  }
}

/** Even a reviewer's file only proposes to archive a published learning. */
export async function removeRule(
  ctx: Context,
  actor: Actor,
  { learning: { id } }: Incoming,
): Promise<RowOutcome> {
  const [learning] = visibleTo(actor, await loadStored(ctx, [id]))
  const change = archive(DECISION_REASONS.leftItsFile.en, clockOf(ctx))
  if (!learning || !isActive(learning) || change.kind !== 'end') return 'known'
  const request = { ctx, actor, learning }
  await (learning.audience === 'team'
    ? proposed(request, 'retire', { end: change.end })
    : requestChange(request, change))
  return 'removed'
}
