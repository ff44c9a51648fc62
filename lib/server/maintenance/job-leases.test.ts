import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS } from '@/lib/domain/time'
import { removeExpired, SESSION_LIFETIME_MS, startSession } from '@/lib/server/access/sessions'
import { testContext } from '@/lib/server/testing/context'
import { testTeam } from '@/lib/server/testing/team'
import { runDueJobs } from './job-leases'
import { jobsOn } from './jobs'

test('a job runs once a period, whatever other jobs, processes and clocks do', async () => {
  const one = await testContext()
  const other = await testContext({ location: one.location })
  let runs = 0
  const jobs = [
    { name: 'broken', everyMs: HOUR_MS, run: () => Promise.reject(new Error('no')) },
    { name: 'counted', everyMs: HOUR_MS, run: async () => runs++ },
  ]
  const runsAfter = async (milliseconds: number) => {
    for (const ctx of [one, other]) ctx.advance(milliseconds)
    await Promise.all([runDueJobs(one, jobs), runDueJobs(other, jobs)])
    return runs
  }
  expect(await runsAfter(0)).toBe(1)
  expect(await runsAfter(HOUR_MS - 1)).toBe(1)
  expect(await runsAfter(1)).toBe(2)
  expect(await runsAfter(-365 * DAY_MS)).toBe(3)
})

test('of two machines on one database, each makes its backup, and one does the rest', async () => {
  const ctx = await testContext()
  const ran: string[] = []
  for (const machine of ['one', 'two']) {
    const jobs = jobsOn(machine).map((job) => ({ ...job, run: async () => ran.push(job.name) }))
    ran.length = 0
    await runDueJobs(ctx, jobs)
    expect(ran).toContain(`backup:${machine}`)
  }
  expect(ran).toHaveLength(1)
})

test('housekeeping removes only what has expired', async () => {
  const { ctx, member } = await testTeam()
  ctx.advance(SESSION_LIFETIME_MS)
  await startSession(ctx, member.person.id)
  await removeExpired(ctx)
  expect(await ctx.db.browserSession.count()).toBe(1)
})
