// What a person is told in the browser: the decisions that their laptop tells them too.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import { parsed } from '@/lib/server/db/bulk'
import { inTransaction, type Context } from '@/lib/server/db/context'
import type { Notice } from '@/lib/server/proposals/views'

const MAX_UNREAD = 100

// Inside a JSON string the quotes are escaped, so this cannot match anyone's text.
const IS_APPROVAL = { data: { contains: '"approval":' } }

/** Rejections first, so that many approvals hide none. Then the newest first. */
export async function listUnreadNotices(ctx: Context, actor: Actor): Promise<Notice[]> {
  const { id } = requireRole(actor, 'member')
  return unreadNoticesOf(ctx, id, hiddenFrom(actor))
}

export async function unreadNoticesOf(
  ctx: Context,
  unreadBy: string,
  hidden: string[],
): Promise<Notice[]> {
  const notices: Notice[] = []
  for (const kind of [{ NOT: IS_APPROVAL }, IS_APPROVAL]) {
    const rows = await ctx.db.notice.findMany({
      where: { unreadBy, ...kind },
      orderBy: { id: 'desc' },
      take: MAX_UNREAD - notices.length,
    })
    notices.push(...parsed<Notice>(rows).sort((a, b) => b.at.localeCompare(a.at)))
  }
  return notices.filter(({ project }) => project === null || !hidden.includes(project))
}

/** After a full page, the remaining approvals count as read too: an import can bring thousands. */
export async function markNoticesRead(
  ctx: Context,
  actor: Actor,
  input: { ids: string[] },
): Promise<void> {
  const { id: unreadBy } = requireRole(actor, 'member')
  const ids = parseOrRefuse(z.array(z.string()).max(MAX_UNREAD), input.ids)
  const OR = [{ id: { in: ids } }, ...(ids.length === MAX_UNREAD ? [IS_APPROVAL] : [])]
  await inTransaction(ctx, (ctx) =>
    ctx.db.notice.updateMany({ where: { unreadBy, OR }, data: { unreadBy: null } }),
  )
}
