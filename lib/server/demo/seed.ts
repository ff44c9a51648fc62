import type { DemoAccount } from '@/lib/protocol/server-entry'
import type { BrowserActor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { listUnreadNotices, markNoticesRead } from '@/lib/server/inbox/notices'
import { addDemoReplays } from './effect'
import { addDemoLearnings } from './learnings'
import { addDemoPeople, addDemoSyncs } from './people'
import { addDemoSessions } from './sessions'
import { addDemoSkills } from './skills'

/** Fills an empty database with a made-up team, and returns how to sign in as each of them. */
export async function seedDemo(ctx: Context): Promise<DemoAccount[]> {
  const people = await addDemoPeople(ctx)
  await addDemoLearnings(ctx, people)
  await addDemoReplays(ctx, people)
  await addDemoSessions(ctx)
  await addDemoSkills(ctx, people)
  await addDemoSyncs(ctx, people)
  for (const { browser } of Object.values(people)) await readApprovals(ctx, browser)
  await sortAuditLog(ctx)
  return Object.values(people).map(({ account }) => account)
}

/** The made-up approvals are weeks old, and would otherwise stand at the top of every page. */
async function readApprovals(ctx: Context, person: BrowserActor): Promise<void> {
  const approvals = (await listUnreadNotices(ctx, person)).filter(({ approval }) => approval)
  await markNoticesRead(ctx, person, { ids: approvals.map(({ id }) => id) })
}

/** The log reads in the order of writing, and the made-up past was written topic by topic. */
async function sortAuditLog({ db }: Context): Promise<void> {
  const data = await db.auditEntry.findMany({
    omit: { id: true },
    orderBy: [{ at: 'asc' }, { id: 'asc' }],
  })
  await db.auditEntry.deleteMany()
  await db.auditEntry.createMany({ data })
}
