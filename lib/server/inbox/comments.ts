import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { readNote } from '@/lib/server/learnings/notes'
import { findProposal } from '@/lib/server/proposals/open-case'
import type { Comment } from './views'

export async function addComment(
  ctx: Context,
  actor: Actor,
  input: { id: string; text: string },
): Promise<void> {
  const { name } = requireRole(actor, 'member')
  const text = readNote('comment', input.text)
  await inTransaction(ctx, async (ctx) => {
    const { proposal } = await findProposal(ctx, actor, input.id)
    const data = { proposalId: proposal.id, author: name, text, at: ctx.now().toISOString() }
    await ctx.db.comment.createMany({ data })
  })
}

/** Oldest first. */
export async function commentsOn(ctx: Context, proposalIds: string[]): Promise<Comment[]> {
  const rows = await ctx.db.comment.findMany({
    where: { proposalId: { in: proposalIds } },
    orderBy: { row: 'asc' },
  })
  return rows.map(({ row, author, text, at }) => ({ id: row, author, text, at }))
}
