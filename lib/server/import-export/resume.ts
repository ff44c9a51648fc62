import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/domain/time'
import { fromNow, type Context } from '@/lib/server/db/context'
import { remainingWork } from './advance'

/** Work that nobody has touched for so long has lost its process. */
const ORPHANED_AFTER_MS = MINUTE_MS / 2
const KEPT_MS = 2 * HOUR_MS
/** A finished import keeps its counts for so long, without the names of its files. */
const REPORT_KEPT_MS = 30 * DAY_MS
/** A server that stops waits for a running job. */
const JOB_MS = 15_000

/** The job: finishes what a stopped process left, and clears old previews away. */
export async function resumeImports(ctx: Context): Promise<void> {
  const idleFor = (ms: number) => ({ touchedAt: { lt: fromNow(ctx, -ms) } })
  await ctx.db.import.updateMany({
    where: {
      OR: [
        { stage: 'reading', ...idleFor(ORPHANED_AFTER_MS) },
        { stage: 'ready', ...idleFor(KEPT_MS) },
        { stage: 'done', ...idleFor(REPORT_KEPT_MS) },
      ],
    },
    data: { stage: 'discarded' },
  })
  await ctx.db.import.updateMany({
    where: { stage: 'done', files: { not: '[]' }, ...idleFor(KEPT_MS) },
    data: { files: '[]' },
  })
  const unfinished = await ctx.db.import.findMany({
    where: {
      OR: [
        { stage: 'discarded' },
        { stage: { in: ['storing', 'comparing'] }, ...idleFor(ORPHANED_AFTER_MS) },
      ],
    },
    select: { id: true },
  })
  for (const { id } of unfinished) await remainingWork(ctx, id)(JOB_MS / unfinished.length)
}
