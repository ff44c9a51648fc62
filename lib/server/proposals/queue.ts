// Which of the team's proposals one reviewer's inbox holds.
import type { Actor } from '@/lib/server/access/actor'
import { hiddenFrom, notReviewedBy } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import type { Prisma } from '@/lib/server/db/generated/prisma/client'
import { readCounts, withoutCounted } from '@/lib/server/storage/facet-counts'
import { reviews } from '@/lib/server/storage/readers'
import { hiddenProjects } from '@/lib/server/storage/visible'
import { counted, INBOX } from './store'

/** The proposals of this place that stay out of the reviewer's inbox, or `null` if none does. */
export async function keptFromReviewer(
  ctx: Context,
  actor: Actor,
  place: 'queued' | 'decided',
): Promise<Prisma.ProposalWhereInput | null> {
  const others = notReviewedBy(actor)
  if (others.length === 0) return null
  const ids = await reachingIntoHidden(ctx, actor, place)
  return { OR: [{ project: { in: others } }, { id: { in: ids } }] }
}

/** How many proposals wait for this reviewer under each facet's value, most first. */
export async function queueCounts(ctx: Context, actor: Actor): Promise<Map<string, number>> {
  if (!reviews(actor)) return new Map()
  const counts = await readCounts(ctx, [INBOX])
  const kept = await keptFromReviewer(ctx, actor, 'queued')
  if (!kept) return counts
  const groups = await ctx.db.proposal.groupBy({
    by: ['place', 'kind', 'project', 'translation'],
    where: { place: 'queued', ...kept },
    _count: true,
  })
  return withoutCounted(
    counts,
    groups.map((group) => ({ ...counted(group), count: group._count })),
  )
}

/** A proposal is filed under one project, but a move, a contradiction or a group can involve a second. */
async function reachingIntoHidden(ctx: Context, actor: Actor, place: string): Promise<string[]> {
  const match = hiddenProjects(actor)
  if (!match) return []
  const names = JSON.stringify(hiddenFrom(actor))
  const rows = await ctx.db.$queryRaw<{ id: string }[]>`
    WITH hidden AS (SELECT value FROM json_each(${names})), involving AS (
      SELECT ifnull(leadId, Proposal.id) AS id FROM LearningSearch
        CROSS JOIN Learning ON Learning.row = LearningSearch.rowid
        CROSS JOIN ProposalLearning ON learningId = Learning.id
        CROSS JOIN Proposal ON Proposal.id = proposalId
        WHERE LearningSearch MATCH ${match} AND place != 'withdrawn'
      UNION SELECT id FROM Proposal
        WHERE place = ${place} AND kind = 'edit' AND data ->> '$.move.project' IN hidden)
    SELECT id FROM involving CROSS JOIN Proposal USING (id)
    WHERE place = ${place} AND project NOT IN hidden`
  return rows.map(({ id }) => id)
}
