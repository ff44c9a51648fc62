import type { DemoAccount } from '@/lib/protocol/server-entry'
import type { Context } from '@/lib/server/db/context'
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
  await sortAuditLog(ctx)
  return Object.values(people).map(({ account }) => account)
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
