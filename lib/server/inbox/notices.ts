// What a person is told in the browser: the rejections that their laptop tells them too.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { parsed } from '@/lib/server/db/bulk'
import { inTransaction, type Context } from '@/lib/server/db/context'
import type { Notice } from '@/lib/server/proposals/views'

const MAX_UNREAD = 100

/** Newest first. */
export async function listUnreadNotices(ctx: Context, actor: Actor): Promise<Notice[]> {
  const { id: unreadBy } = requireRole(actor, 'member')
  const rows = await ctx.db.notice.findMany({
    where: { unreadBy },
    orderBy: { id: 'desc' },
    take: MAX_UNREAD,
  })
  return parsed<Notice>(rows).sort((a, b) => b.at.localeCompare(a.at))
}

export async function markNoticesRead(
  ctx: Context,
  actor: Actor,
  input: { ids: string[] },
): Promise<void> {
  const { id: unreadBy } = requireRole(actor, 'member')
  const ids = parseOrRefuse(z.array(z.string()).max(MAX_UNREAD), input.ids)
  await inTransaction(ctx, (ctx) =>
    ctx.db.notice.updateMany({ where: { id: { in: ids }, unreadBy }, data: { unreadBy: null } }),
  )
}
