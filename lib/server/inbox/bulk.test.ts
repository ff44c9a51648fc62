import { expect, it } from 'vitest'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { sampleLearning } from '@/lib/domain/testing/samples'
import type { Actor } from '@/lib/server/access/actor'
import { listAllLearnings, listLearnings } from '@/lib/server/learnings/list'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  english,
  GUARD,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
} from '@/lib/server/learnings/testing/samples'
import { changeLearnings, decideProposals, undoDecisions } from './bulk'
import { listAllProposals, listInbox } from './list'
import { MAX_AT_ONCE, type BulkChange } from './views'

const fixture = freshFixture()
const idsOf = (learnings: Learning[]) => learnings.map(({ id }) => id)
const now = (learnings: Learning[]) => Promise.all(learnings.map(fixture.current))

async function change(items: Learning[], change: BulkChange, actor: Actor = fixture.reviewer) {
  const results = await changeLearnings(fixture.ctx, actor, { items, change })
  return results.map(({ outcome, refused }) => refused?.en ?? outcome)
}

async function approveAll(keepsAll: boolean) {
  const all = await listAllProposals(fixture.ctx, fixture.reviewer)
  const items = all.map(({ proposal, seen }) => ({ id: proposal.id, seen }))
  return decideProposals(fixture.ctx, fixture.reviewer, { items, decision: 'approve', keepsAll })
}

it('selects and sorts past the first page, approves all, and takes that back', async () => {
  const { ctx, reviewer } = fixture
  const all = []
  for (let at = 0; at < 32; at++)
    all.push(
      await fixture.share({
        ...english(`Never open port ${9000 - at}.`, ''),
        project: at % 2 ? BILLING : 'api',
      }),
    )
  await fixture.send(all[7], happened('failed', fixture.clock))
  const queued = async (sort: string) =>
    (await listInbox(ctx, reviewer, { sort })).items.map(({ learning }) => learning)
  expect((await queued('oldest'))[0]?.id).toBe(all[0].id)
  expect((await queued('newest'))[0]?.id).toBe(all[31].id)
  expect((await queued('project')).findIndex(({ project }) => project === BILLING)).toBe(16)

  const listed = async (sort: string, page = 1) =>
    idsOf((await listLearnings(ctx, reviewer, { sort, page })).learnings)
  expect([...(await listed('oldest')), ...(await listed('oldest', 2))]).toEqual(idsOf(all))
  expect([...(await listed('rule')), ...(await listed('rule', 2))]).toEqual(idsOf(all).reverse())
  expect([(await listed('weakest'))[0], (await listed('strongest', 2))[1]]).toEqual([
    all[7].id,
    all[7].id,
  ])
  expect(await listAllLearnings(ctx, reviewer, { filters: { project: BILLING } })).toHaveLength(16)

  const results = await approveAll(true)
  expect([results.length, await fixture.kinds()]).toEqual([32, []])
  await undoDecisions(ctx, reviewer, { items: results })
  expect(await listAllProposals(ctx, reviewer)).toHaveLength(32)
})

it.each([
  [true, null],
  [false, { status: 'archived' }],
])('keeps look-alikes in bulk if asked to: %s', async (keepsAll, end) => {
  await fixture.share(UTC)
  const second = await fixture.share(UTC_AGAIN)
  await approveAll(keepsAll)
  expect(await fixture.current(second)).toMatchObject({ end })
})

it('switches no guard off in bulk', async () => {
  await fixture.share(UTC)
  const guard = await fixture.share({ ...UTC_AGAIN, ...GUARD })
  expect((await approveAll(false))[0]?.refused?.en).toContain(`switch off "${guard.slug}"`)
})

it('approves from the list only what is selected, as it was listed', async () => {
  const [first, second, changed] = [
    await fixture.share(UTC),
    await fixture.share(UTC_AGAIN),
    await fixture.share(SNAPSHOTS),
  ]
  const own = await fixture.share({ ...GUARD, from: fixture.reviewer })
  await fixture.edit(changed, { priority: 9 })
  expect(await change([first], { kind: 'approve' }, fixture.member)).toEqual(['proposed'])
  expect(await change([second, changed, own], { kind: 'approve' })).toEqual([
    'applied',
    expect.stringContaining('has changed meanwhile'),
    'proposed',
  ])
  expect(await now([first, second])).toMatchObject([
    { audience: 'author', end: null },
    { audience: 'team' },
  ])
})

it("approves one's own undecided learning as its author", async () => {
  const pending = sampleLearning({ project: BILLING }, fixture.clock)
  await fixture.submit(pending)
  expect(await change([pending], { kind: 'approve' }, fixture.member)).toEqual(['proposed'])
  expect(await fixture.kinds()).toEqual(['publish'])
})

it('moves, re-scopes, archives and restores, by the rights of each learning', async () => {
  const both = [await fixture.publish(UTC), await fixture.publish(GUARD)]
  const appliesTo = ['apps/web/**']
  expect(await change(both, { kind: 'move', project: BILLING })).toEqual(['applied', 'proposed'])
  expect(await change(both, { kind: 'rescope', appliesTo })).toEqual(['applied', 'proposed'])
  expect(await fixture.current(both[0])).toMatchObject({ project: BILLING, content: { appliesTo } })
  expect((await change([both[0]], { kind: 'rescope', appliesTo: ['../x'] }))[0]).toContain('../x')
  await change([both[0]], { kind: 'rescope', appliesTo: [''] })
  expect((await fixture.current(both[0])).content.appliesTo).toBeUndefined()

  const archive = { kind: 'archive', reason: 'Old' } as const
  expect(await change(both, archive, fixture.colleague)).toEqual(['proposed', 'proposed'])
  expect(await change(both, archive)).toEqual(['applied', 'applied'])
  expect(await change(both, { kind: 'restore' })).toEqual(['applied', 'applied'])
  await expect(change(Array(MAX_AT_ONCE + 1).fill(both[0]), archive)).rejects.toThrow(
    String(MAX_AT_ONCE),
  )
})
