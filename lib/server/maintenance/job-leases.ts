import { MINUTE_MS } from '@/lib/domain/time'
import { fromNow, type Context } from '@/lib/server/db/context'

export interface Job {
  name: string
  everyMs: number
  run(ctx: Context): Promise<unknown>
}

/** Runs each job that is due. Moving its due time is the lease, so one process of many runs it. */
export async function runDueJobs(ctx: Context, jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) {
    try {
      if (await lease(ctx, job)) await job.run(ctx)
    } catch (error) {
      ctx.log.error({ job: job.name, err: error }, 'job failed')
    }
  }
}

async function lease(ctx: Context, { name, everyMs }: Job): Promise<boolean> {
  const next = fromNow(ctx, everyMs)
  // A due time further off than two periods was set by a clock that ran ahead.
  const changed = await ctx.db.$executeRaw`
    INSERT INTO JobLease (name, dueAt) VALUES (${name}, ${next})
    ON CONFLICT (name) DO UPDATE SET dueAt = excluded.dueAt
    WHERE dueAt <= ${ctx.now()} OR dueAt > ${fromNow(ctx, 2 * everyMs)}`
  return changed > 0
}

/** Looks for due jobs now and every minute. The returned function stops, after a running job. */
export function startJobs(ctx: Context, jobs: readonly Job[]): () => Promise<void> {
  return repeat(MINUTE_MS, () => runDueJobs(ctx, jobs))
}

/** For a job that is too frequent for a lease, and keeps several processes apart by itself. */
export function startUnleased(ctx: Context, { name, everyMs, run }: Job): () => Promise<void> {
  return repeat(everyMs, () =>
    run(ctx).catch((error) => ctx.log.error({ job: name, err: error }, 'job failed')),
  )
}

function repeat(everyMs: number, work: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<unknown> | null = null
  const tick = () => (running ??= work().finally(() => (running = null)))
  const timer = setInterval(tick, everyMs)
  void tick()
  return async () => {
    clearInterval(timer)
    await running
  }
}
