import { afterAll, expect, it } from 'vitest'
import { happened } from '@/lib/domain/learning/happened'
import { DAY_MS } from '@/lib/domain/time'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, SNAPSHOTS, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { addSessionCounts } from '@/lib/server/storage/session-counts'
import { getOverview } from './overview'

const fixture = await testFixture()
const { ctx, colleague, reviewer, clock } = fixture
afterAll(ctx.close)
const atFirst = await getOverview(ctx, reviewer)

const utc = await fixture.publish({ ...UTC, topic: 'Time' })
await fixture.send(utc, [
  happened('shown', clock, { times: 9 }),
  happened('followed', clock, { times: 8, countOnly: true }),
])
ctx.advance(7 * DAY_MS)
const snapshots = await fixture.publish({ ...SNAPSHOTS, topic: 'Tests', project: BILLING })
await fixture.send(snapshots, [
  happened('shown', clock, { times: 6 }),
  happened('repeated', clock, { times: 5, countOnly: true }),
])
await addSessionCounts(ctx, {
  project: BILLING,
  day: ctx.now().toISOString().slice(0, 10),
  counts: { sessions: 4 },
})
await fixture.submit({
  ...fixture.draft({ topic: 'Private', project: 'side-project' }),
  verdict: 'pending',
})

it('gives first steps until there is a learning', async () => {
  expect(atFirst.firstSteps).toEqual({ invited: true, connected: true })
  expect((await getOverview(ctx, reviewer)).firstSteps).toBeNull()
})

it('sums twelve whole weeks, of which the last ends today', async () => {
  const { weeks } = await getOverview(ctx, colleague)
  expect(weeks).toHaveLength(12)
  expect(weeks.slice(-3)).toMatchObject([
    { learned: 0, applied: 0 },
    { learned: 1, applied: 9, prevented: 8, repeated: 0, sessions: 0 },
    {
      learned: 2,
      applied: 6,
      prevented: 0,
      repeated: 5,
      sessions: 4,
      to: ctx.now().toISOString().slice(0, 10),
    },
  ])
})

it.each([{ project: WEBSHOP }, { topic: 'Time' }, { project: WEBSHOP, topic: 'Time' }])(
  'narrows every part to %o',
  async (scope) => {
    const { weeks, breakdowns, rankings } = await getOverview(ctx, colleague, scope)
    expect(weeks.slice(-2)).toMatchObject([{ applied: 9 }, { applied: 0 }])
    expect(breakdowns.project).toMatchObject({
      named: [{ name: WEBSHOP, applied: 9 }],
      others: null,
    })
    expect(breakdowns.topic).toMatchObject({
      named: [{ name: 'Time', prevented: 8 }],
      others: null,
    })
    expect(rankings).toMatchObject({ payingOff: [{ learning: { id: utc.id } }], repeating: [] })
  },
)

it("does not name the project or topic of someone's private learning", async () => {
  const overview = await getOverview(ctx, reviewer)
  expect(JSON.stringify(overview)).not.toMatch(/side-project|Private/)
  expect(overview.breakdowns.topic).toMatchObject({
    named: [{ name: 'Time' }, { name: 'Tests' }],
    others: { learned: 1 },
  })
})
