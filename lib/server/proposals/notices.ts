import { parsed } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { touch } from '@/lib/server/storage/feed'
import type { Notice } from './views'

export async function loadNotices(ctx: Context, ids: string[]): Promise<Notice[]> {
  return parsed(await ctx.db.notice.findMany({ where: { id: { in: ids } } }))
}

export async function sendNotice(ctx: Context, notice: Notice): Promise<void> {
  await ctx.db.notice.createMany({ data: { id: notice.id, data: JSON.stringify(notice) } })
  await touch(ctx, feedEntry(notice))
}

export async function takeBackNotices(ctx: Context, proposalIds: string[]): Promise<void> {
  const notices = await loadNotices(ctx, proposalIds)
  await ctx.db.notice.deleteMany({ where: { id: { in: proposalIds } } })
  await touch(ctx, notices.map(feedEntry))
}

function feedEntry({ id, project }: Notice) {
  return { kind: 'notice', key: id, project } as const
}
