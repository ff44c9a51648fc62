import { expect, it } from 'vitest'
import type { Effect } from '@/lib/domain/confidence/tally'
import { NPM_TRIGGER } from '@/lib/domain/effect/testing/records'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { DAY_MS } from '@/lib/domain/time'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { listInbox } from '@/lib/server/inbox/list'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { testDesk, type Desk } from '@/lib/server/learnings/testing/fixture'
import { BILLING, GUARD, SNAPSHOTS, UTC } from '@/lib/server/learnings/testing/samples'
import { listRankings } from '@/lib/server/overview/rankings'
import { reviewIdleLearnings } from './from-evidence'

function report(desk: Desk, learning: Learning, effect: Partial<Effect>) {
  const events = Object.entries(effect).map(([kind, times]) =>
    happened(kind as keyof Effect, desk.clock, { times, tokens: 50 * times, countOnly: true }),
  )
  return desk.send(learning, events)
}

it('ranks published learnings alone, best first, and follows their end', async () => {
  const desk = await testDesk()
  const [pnpm, utc] = [
    await desk.publish(),
    await desk.publish({ ...UTC, project: BILLING, topic: 'Time' }),
  ]
  await report(desk, pnpm, { shown: 9, followed: 6 })
  await report(desk, utc, { shown: 9, followed: 8 })
  await report(desk, await desk.share(SNAPSHOTS), { shown: 30 })
  const payingOff = async (query = {}) =>
    (await listRankings(desk.ctx, desk.member, query)).payingOff.map(({ learning }) => learning.id)
  expect(await payingOff()).toEqual([utc.id, pnpm.id])
  expect([await payingOff({ project: BILLING }), await payingOff({ topic: 'Node' })]).toEqual([
    [utc.id],
    [pnpm.id],
  ])
  expect((await listRankings(desk.ctx, desk.member)).onlyCosting).toEqual([])

  await desk.approve('publish')
  await archiveLearning(desk.ctx, desk.reviewer, { ref: utc.id, reason: 'Done.' })
  expect(await payingOff()).toEqual([pnpm.id])
  expect((await listRankings(desk.ctx, desk.member)).onlyCosting).toMatchObject([{ tokens: 1500 }])
})

it('proposes to soften a guard that is often overridden', async () => {
  const desk = await testDesk()
  const guard = await desk.publish(GUARD)
  await report(desk, guard, { shown: 6, blocked: 6, overridden: 2 })
  expect(await desk.kinds()).toEqual([])
  await report(desk, guard, { overridden: 1 })
  await desk.approve('soften')
  expect((await desk.current(guard)).content.type).toBe('hint')
})

it('proposes to retire what never fires, and after a no waits as long again', async () => {
  const desk = await testDesk()
  const learning = await desk.publish(NPM_TRIGGER)
  const kindsAfter = async (days: number) => {
    desk.ctx.advance(days * DAY_MS)
    await reviewIdleLearnings(desk.ctx)
    return desk.kinds()
  }
  expect(await kindsAfter(89)).toEqual([])
  expect(await kindsAfter(3)).toEqual(['retire'])
  const item = await desk.open('retire')
  expect(item.proposal.evidence).toMatchObject({ cause: 'never-fired', idleDays: 92 })
  await rejectProposal(desk.ctx, desk.reviewer, item)
  expect(await kindsAfter(89)).toEqual([])
  expect(await kindsAfter(3)).toEqual(['retire'])
  await report(desk, learning, { shown: 1 })
  expect(await desk.kinds()).toEqual([])
})

it('gives the same evidence whichever laptop reports last', async () => {
  const evidenceAfter = async (...reports: Partial<Effect>[]) => {
    const desk = await testDesk()
    const hint = await desk.publish(NPM_TRIGGER)
    for (const effect of reports) await report(desk, hint, effect)
    return (await listInbox(desk.ctx, desk.reviewer)).items.map(({ proposal }) => proposal.evidence)
  }
  const [wrong, right] = [{ shown: 7, repeated: 6 }, { followed: 1 }]
  expect(await evidenceAfter(wrong, right)).toEqual(await evidenceAfter(right, wrong))
})
