import { expect, it } from 'vitest'
import type { Effect } from '@/lib/domain/confidence/tally'
import { NPM_TRIGGER } from '@/lib/domain/effect/testing/records'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { DAY_MS } from '@/lib/domain/time'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { listInbox } from '@/lib/server/inbox/list'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { testFixture, type Fixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, GUARD, SNAPSHOTS, UTC } from '@/lib/server/learnings/testing/samples'
import { listRankings } from '@/lib/server/overview/rankings'
import { reviewIdleLearnings } from './from-evidence'

function report(fixture: Fixture, learning: Learning, effect: Partial<Effect>) {
  const events = Object.entries(effect).map(([kind, times]) =>
    happened(kind as keyof Effect, fixture.clock, { times, tokens: 50 * times, countOnly: true }),
  )
  return fixture.send(learning, events)
}

it('ranks published learnings alone, best first, and follows their end', async () => {
  const fixture = await testFixture()
  const [pnpm, utc] = [
    await fixture.publish(),
    await fixture.publish({ ...UTC, project: BILLING, topic: 'Time' }),
  ]
  await report(fixture, pnpm, { shown: 9, followed: 6 })
  await report(fixture, utc, { shown: 9, followed: 8 })
  await report(fixture, await fixture.share(SNAPSHOTS), { shown: 30 })
  const payingOff = async (query = {}) =>
    (await listRankings(fixture.ctx, fixture.member, query)).payingOff.map(
      ({ learning }) => learning.id,
    )
  expect(await payingOff()).toEqual([utc.id, pnpm.id])
  expect([await payingOff({ project: BILLING }), await payingOff({ topic: 'Node' })]).toEqual([
    [utc.id],
    [pnpm.id],
  ])
  expect((await listRankings(fixture.ctx, fixture.member)).onlyCosting).toEqual([])

  await fixture.approve('publish')
  await archiveLearning(fixture.ctx, fixture.reviewer, { ref: utc.id, reason: 'Done.' })
  expect(await payingOff()).toEqual([pnpm.id])
  expect((await listRankings(fixture.ctx, fixture.member)).onlyCosting).toMatchObject([
    { tokens: 1500 },
  ])
})

it('proposes to soften a guard that is often overridden', async () => {
  const fixture = await testFixture()
  const guard = await fixture.publish(GUARD)
  await report(fixture, guard, { shown: 6, blocked: 6, overridden: 2 })
  expect(await fixture.kinds()).toEqual([])
  await report(fixture, guard, { overridden: 1 })
  await fixture.approve('soften')
  expect((await fixture.current(guard)).content.type).toBe('hint')
})

it('proposes to retire what never fires, and after a no waits as long again', async () => {
  const fixture = await testFixture()
  const learning = await fixture.publish(NPM_TRIGGER)
  const kindsAfter = async (days: number) => {
    fixture.ctx.advance(days * DAY_MS)
    await reviewIdleLearnings(fixture.ctx)
    return fixture.kinds()
  }
  expect(await kindsAfter(89)).toEqual([])
  expect(await kindsAfter(3)).toEqual(['retire'])
  const item = await fixture.open('retire')
  expect(item.proposal.evidence).toMatchObject({ cause: 'never-fired', idleDays: 92 })
  await rejectProposal(fixture.ctx, fixture.reviewer, item)
  expect(await kindsAfter(89)).toEqual([])
  expect(await kindsAfter(3)).toEqual(['retire'])
  await report(fixture, learning, { shown: 1 })
  expect(await fixture.kinds()).toEqual([])
})

it('gives the same evidence whichever laptop reports last', async () => {
  const evidenceAfter = async (...reports: Partial<Effect>[]) => {
    const fixture = await testFixture()
    const hint = await fixture.publish(NPM_TRIGGER)
    for (const effect of reports) await report(fixture, hint, effect)
    return (await listInbox(fixture.ctx, fixture.reviewer)).items.map(
      ({ proposal }) => proposal.evidence,
    )
  }
  const [wrong, right] = [{ shown: 7, repeated: 6 }, { followed: 1 }]
  expect(await evidenceAfter(wrong, right)).toEqual(await evidenceAfter(right, wrong))
})
