import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import { withoutLearning } from '@/lib/domain/refinement/skill'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { takeBackNotices } from '@/lib/server/proposals/notices'
import { refresh, regroup } from '@/lib/server/proposals/reconcile'
import { deleteProposal, proposalsAbout } from '@/lib/server/proposals/store'
import { loadSkills, saveSkill } from '@/lib/server/skills/store'
import { forgetTopic } from '@/lib/server/storage/daily-counts'
import { facetKey } from '@/lib/server/storage/facets'
import { historiesOf } from '@/lib/server/storage/history'
import {
  findLearning,
  loadLearnings,
  supersededBy,
  withFingerprint,
} from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import { deleteLearning } from '@/lib/server/storage/store'
import { anyOf, rewriteIndexes } from '@/lib/server/storage/text-index'
import { emptyWriteLog } from './write-log'

interface Purged {
  /** The learning and the archived copies that it had replaced. */
  count: number
  /** Learnings with a text of the same fingerprint, which may hold the same secret. They are kept. */
  alike: Learning[]
}

/**
 * For a leaked secret: the text leaves every table, index and laptop, and cannot be synced back. By
 * its full id an admin also reaches a learning that only its author sees.
 */
export async function purgeLearning(
  ctx: Context,
  actor: Actor,
  input: { ref: string },
): Promise<Purged> {
  requireRole(actor, 'admin')
  const purged = await inTransaction(ctx, async (ctx) => {
    const [byId] = await loadLearnings(ctx, [String(input.ref)])
    const family = await withCopies(ctx, byId ?? (await findLearning(ctx, actor, input.ref)))
    await eraseLearnings(ctx, actor, family)
    const alike = await withFingerprint(ctx, family.flatMap(fingerprintsOf))
    return { count: family.length, alike: visibleTo(actor, alike) }
  })
  await emptyWriteLog(ctx)
  return purged
}

/** Inside a transaction, for a caller that has authorised the purge. */
export async function eraseLearnings(
  ctx: Context,
  actor: Actor,
  learnings: Learning[],
): Promise<void> {
  const histories = await historiesOf(
    ctx,
    learnings.map(({ id }) => id),
  )
  for (const { id } of learnings) {
    await forgetLearning(ctx, id)
    await forgetInSkills(ctx, id)
    for (const learning of await loadLearnings(ctx, [id])) await deleteLearning(ctx, learning)
    await recordAudit(ctx, actor, { action: 'learning.purged', subjectId: id })
  }
  for (const learning of learnings) await forgetStagedRows(ctx, learning)
  const revisions = [...histories.values()].flatMap((history) => history.revisions)
  for (const topic of new Set(revisions.map(({ content }) => content.topic))) {
    if (topic && !(await isTopicInUse(ctx, topic))) await forgetTopic(ctx, topic)
  }
  await rewriteIndexes(ctx)
}

async function withCopies(ctx: Context, learning: Learning): Promise<Learning[]> {
  const family = new Map([[learning.id, learning]])
  for (const id of family.keys()) {
    for (const copy of await supersededBy(ctx, id)) family.set(copy.learning.id, copy.learning)
  }
  return [...family.values()]
}

async function isTopicInUse(ctx: Context, topic: string): Promise<boolean> {
  const rows = await ctx.db.$queryRaw<unknown[]>`
    SELECT rowid FROM LearningSearch WHERE LearningSearch MATCH ${anyOf([facetKey('topic', topic)])} LIMIT 1`
  return rows.length > 0
}

/** For a purge: a preview must not keep the text either. */
export async function forgetStagedRows(ctx: Context, learning: Learning): Promise<void> {
  await ctx.db.importRow.deleteMany({
    where: { OR: [{ learningId: learning.id }, { fingerprint: { in: fingerprintsOf(learning) } }] },
  })
}

/** Deletes every proposal that is about the learning or shows its text, with its comments and notice. */
export async function forgetLearning(ctx: Context, learningId: string): Promise<void> {
  const proposals = await proposalsAbout(ctx, [learningId])
  await takeBackNotices(
    ctx,
    proposals.map(({ id }) => id),
  )
  for (const proposal of proposals) await deleteProposal(ctx, proposal)
  for (const { id, leadId } of proposals) {
    await regroup(ctx, id, null)
    if (leadId) await refresh(ctx, leadId)
  }
}

export async function forgetInSkills(ctx: Context, learningId: string): Promise<void> {
  const mentions = { contains: learningId }
  for (const found of await loadSkills(ctx, { OR: [{ state: mentions }, { history: mentions }] }))
    await saveSkill(ctx, { ...found, skill: withoutLearning(found.skill, learningId) })
}
