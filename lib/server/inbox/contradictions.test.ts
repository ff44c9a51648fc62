import { expect, it } from 'vitest'
import { archive } from '@/lib/domain/learning/decisions'
import { outcomeOf } from '@/lib/domain/proposals/outcome'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  english,
  GUARD,
  NO_SNAPSHOTS,
  SNAPSHOTS,
  UTC,
} from '@/lib/server/learnings/testing/samples'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { decideProposals } from './bulk'
import { approveProposal, rejectProposal } from './decide'
import { listInbox } from './list'
import { listUnreadNotices } from './notices'
import { undoDecision } from './undo'

const fixture = freshFixture()
const limit = (lines: number) => english(`Keep every function under ${lines} lines.`, '')
const conflicts = async () =>
  (await listInbox(fixture.ctx, fixture.reviewer, { kind: 'conflict' })).items

async function oldAndNew(fields = {}) {
  const old = await fixture.publish(SNAPSHOTS)
  fixture.ctx.advance(1000)
  return [old, await fixture.share({ ...NO_SNAPSHOTS, from: fixture.otherLaptop, ...fields })]
}

it('comes first, and stays open with its warning until a choice is made', async () => {
  const { ctx, reviewer } = fixture
  const [old, newer] = await oldAndNew()
  const item = await fixture.open('conflict')
  const cause = 'Choose the one that stays'
  await expect(approveProposal(ctx, reviewer, item)).rejects.toThrow(cause)
  await expect(rejectProposal(ctx, reviewer, item)).rejects.toThrow(cause)
  for (const decision of ['approve', 'reject'] as const) {
    const [result] = await decideProposals(ctx, reviewer, {
      items: [item],
      decision,
      keepsAll: true,
    })
    expect(result?.refused?.en).toContain(cause)
  }
  expect(await fixture.kinds()).toEqual(['conflict', 'publish'])
  expect([newer.conflictsWith, (await fixture.current(old)).conflictsWith]).toEqual([
    [old.id],
    [newer.id],
  ])
})

it('publishes the rule that is kept, and names it to all concerned', async () => {
  const { ctx, reviewer } = fixture
  const [old, newer] = await oldAndNew()
  await fixture.approve('conflict', { keep: newer.id })
  expect(await fixture.current(newer)).toMatchObject({ audience: 'team', end: null })
  expect((await fixture.current(old)).end?.status).toBe('archived')
  expect(await fixture.kinds()).toEqual([])
  expect(await listUnreadNotices(ctx, fixture.member)).toMatchObject([
    { slug: old.slug, proposalKind: 'conflict', kept: { slug: newer.slug } },
    { slug: old.slug, approval: 'published' },
  ])
  for (const [person, outcome] of [
    [reviewer, 'settled'],
    [fixture.colleague, 'approved'],
  ] as const) {
    const [{ proposal, learning }] = (await listInbox(ctx, person, { decided: true })).items
    expect([outcomeOf(proposal, learning), learning.id]).toEqual([outcome, newer.id])
  }
})

it("does not name a project's rule to the author of a global one, who may not see it", async () => {
  const old = await fixture.publish({ ...SNAPSHOTS, project: null })
  fixture.ctx.advance(1000)
  const newer = await fixture.share({ ...NO_SNAPSHOTS, from: fixture.otherLaptop })
  await fixture.approve('conflict', { keep: newer.id })
  const [notice] = await listUnreadNotices(fixture.ctx, fixture.member)
  expect(notice).toMatchObject({ slug: old.slug, proposalKind: 'conflict' })
  expect(JSON.stringify(notice)).not.toContain(newer.id)
  expect(notice).not.toHaveProperty('kept')
})

it('names the published rule if that one is kept', async () => {
  const [old, newer] = await oldAndNew()
  await fixture.approve('conflict', { keep: old.id })
  const [decided] = (await listInbox(fixture.ctx, fixture.reviewer, { decided: true })).items
  expect(decided).toMatchObject({
    proposed: { content: old.content },
    others: [{ id: newer.id, end: { status: 'archived' } }],
  })
})

it('leaves the old rule in force if the reviewer may not publish the new one', async () => {
  const [old, newer] = await oldAndNew({ ...GUARD, from: fixture.reviewer })
  await expect(fixture.approve('conflict', { keep: newer.id })).rejects.toThrow('another reviewer')
  expect((await fixture.current(old)).end).toBeNull()
})

it('is not asked again once both are kept', async () => {
  const [, newer] = await oldAndNew()
  await fixture.approve('conflict', { keep: KEEP_BOTH })
  await fixture.approve('publish')
  expect([await fixture.kinds(), (await fixture.current(newer)).conflictsWith]).toEqual([[], []])
})

it('ends with an edit, and comes back when the edit is undone', async () => {
  const [old] = await oldAndNew()
  const { id } = await fixture.approve('publish', { patch: { text: UTC.text } })
  expect([await fixture.kinds(), (await fixture.current(old)).conflictsWith]).toEqual([[], []])
  await undoDecision(fixture.ctx, fixture.reviewer, { id })
  expect(await fixture.kinds()).toEqual(['conflict', 'publish'])
})

it('is none between two projects, and no candidate for promotion', async () => {
  await fixture.publish(SNAPSHOTS)
  await fixture.publish({ ...NO_SNAPSHOTS, project: BILLING })
  expect(await fixture.kinds()).toEqual([])
})

it('is one question for many rules that differ in a number', async () => {
  const rules = []
  for (let lines = 20; lines < 50; lines++) rules.push(await fixture.share(limit(lines)))
  expect((await conflicts()).map(({ others }) => others.length)).toEqual([29])

  await fixture.send((await conflicts())[0].learning, archive('A slip', fixture.clock))
  expect((await conflicts()).map(({ others }) => others.length)).toEqual([28])
  await fixture.approve('conflict', { keep: rules[20].id })
  expect(await fixture.kinds()).toEqual([])
  expect(await fixture.current(rules[20])).toMatchObject({ audience: 'team', end: null })
  const notices = await listUnreadNotices(fixture.ctx, fixture.member)
  expect(notices.map(({ approval }) => approval)).toEqual([
    ...Array(28).fill(undefined),
    'published',
  ])
})

it('groups no rules that can both stay', async () => {
  await fixture.share({ ...limit(20), project: null })
  await fixture.share(limit(30))
  await fixture.share({ ...limit(40), project: BILLING })
  expect((await conflicts()).map(({ others }) => others.length)).toEqual([1, 1])
})

it('does not ask again about kept rules when the newcomer is rejected', async () => {
  await fixture.publish(limit(20))
  await fixture.publish(limit(30))
  await fixture.approve('conflict', { keep: KEEP_BOTH })
  await fixture.share(limit(40))
  expect(await conflicts()).toHaveLength(1)
  await rejectProposal(fixture.ctx, fixture.reviewer, {
    ...(await fixture.open('publish')),
    reason: 'No',
  })
  expect(await fixture.kinds()).toEqual([])
})
