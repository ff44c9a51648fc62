import { parsed } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { touch } from '@/lib/server/storage/feed'
import type { Notice } from './views'

export async function loadNotices(ctx: Context, ids: string[]): Promise<Notice[]> {
  return parsed(await ctx.db.notice.findMany({ where: { id: { in: ids } } }))
}

export async function sendNotice(ctx: Context, proposalId: string, notice: Notice): Promise<void> {
  const { id, personId: unreadBy } = notice
  await ctx.db.notice.createMany({
    data: { id, proposalId, unreadBy, data: JSON.stringify(notice) },
  })
  await touch(ctx, feedEntry(notice))
}

export async function takeBackNotices(ctx: Context, proposalIds: string[]): Promise<void> {
  const where = { proposalId: { in: proposalIds } }
  const notices = parsed<Notice>(await ctx.db.notice.findMany({ where }))
  await ctx.db.notice.deleteMany({ where })
  await touch(ctx, notices.map(feedEntry))
}

/** Gives notices a project's new name, by which a restriction finds them. */
export async function refileNotices(ctx: Context, from: string, to: string): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE Notice SET data = json_set(data, '$.project', ${to}) WHERE data ->> 'project' = ${from}`
}

function feedEntry({ id, project }: Notice) {
  return { kind: 'notice', key: id, project } as const
}
