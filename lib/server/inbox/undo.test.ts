import { expect, it } from 'vitest'
import { archive, graduate, restore } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { PROPOSAL_KINDS, type ProposalKind } from '@/lib/domain/proposals/proposal'
import { getLearning } from '@/lib/server/learnings/detail'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { listLearnings } from '@/lib/server/learnings/list'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  GUARD,
  NO_SNAPSHOTS,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
} from '@/lib/server/learnings/testing/samples'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { rejectProposal } from './decide'
import { getProposal } from './detail'
import { undoDecision } from './undo'

const fixture = freshFixture()

/** Each opens a proposal of its kind about the learning, and says what approving it leads to. */
const STORIES: Record<ProposalKind, () => Promise<[Learning, object]>> = {
  async publish() {
    const learning = await fixture.share({ ...UTC, category: 'effectiveness' })
    await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    return [learning, { audience: 'team' }]
  },
  async edit() {
    const learning = await fixture.publish()
    await fixture.edit(learning, { priority: 9, topic: 'pnpm' })
    await fixture.edit(learning, { priority: 2 }, fixture.otherLaptop)
    return [learning, { content: { priority: 9 } }]
  },
  async 'edit-conflict'() {
    const learning = await fixture.share()
    await fixture.edit(learning, { priority: 2 })
    await fixture.edit(learning, { priority: 9 })
    return [learning, { content: { priority: 9 } }]
  },
  async merge() {
    const learning = await fixture.publish(UTC)
    await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    return [learning, { tally: { observations: 2 } }]
  },
  async conflict() {
    const learning = await fixture.publish(SNAPSHOTS)
    return [await fixture.share(NO_SNAPSHOTS), { audience: 'team', conflictsWith: [learning.id] }]
  },
  async promote() {
    await fixture.publish(UTC)
    return [await fixture.share({ ...UTC, project: BILLING }), { end: { status: 'archived' } }]
  },
  async harden() {
    const learning = await fixture.publish({ triggers: GUARD.triggers })
    await fixture.suggest('harden', learning, { hardenTo: 'guard' })
    return [learning, { content: { type: 'guard' } }]
  },
  async soften() {
    const learning = await fixture.publish(GUARD)
    await fixture.suggest('soften', learning)
    return [learning, { content: { type: 'hint', hold: false } }]
  },
  async retire() {
    const learning = await fixture.publish()
    await fixture.send(learning, graduate('install', fixture.clock))
    return [learning, { end: { status: 'graduated', target: 'install' } }]
  },
  async restore() {
    const learning = await fixture.publish()
    await archiveLearning(fixture.ctx, fixture.reviewer, { ref: learning.id, reason: 'Old' })
    await fixture.send(learning, restore(fixture.clock))
    return [learning, { end: null }]
  },
}

/** All that an undo must bring back. Old text returns as a new revision. */
async function state(ids: string[]) {
  const learnings = await Promise.all(ids.map((id) => fixture.current({ id })))
  return {
    learnings: learnings.map(({ revisionId, updatedAt, ...rest }) => rest),
    queue: (await fixture.queue()).map(({ proposal, seen }) => [proposal.id, proposal.kind, seen]),
    listed: (await listLearnings(fixture.ctx, fixture.reviewer)).learnings.map(({ id }) => id),
    notices: await fixture.ctx.db.notice.count(),
  }
}

it.each(PROPOSAL_KINDS)('takes back the approval and the rejection of: %s', async (kind) => {
  const { ctx, reviewer } = fixture
  const [learning, approved] = await STORIES[kind]()
  const ids = (await ctx.db.learning.findMany()).map(({ id }) => id)
  const before = await state(ids)

  const { id } = await fixture.approve(kind, { keep: learning.id })
  expect(await fixture.current(learning)).toMatchObject(approved)
  await undoDecision(ctx, fixture.admin, { id })
  expect(await state(ids)).toEqual(before)

  if (kind === 'conflict') await fixture.approve(kind, { keep: KEEP_BOTH })
  else await rejectProposal(ctx, reviewer, { ...(await fixture.open(kind)), reason: 'No' })
  expect((await state(ids)).queue).not.toEqual(before.queue)
  await undoDecision(ctx, reviewer, { id })
  expect(await state(ids)).toEqual(before)

  await fixture.approve(kind, { keep: learning.id })
  expect(await fixture.current(learning)).toMatchObject(approved)
})

it('keeps what was counted since, and explains the step', async () => {
  const learning = await fixture.share({ category: 'effectiveness' })
  const { id } = await fixture.approve('publish')
  await fixture.send(learning, happened('failed', fixture.clock), fixture.otherLaptop)
  await undoDecision(fixture.ctx, fixture.reviewer, { id })
  const { steps } = await getLearning(fixture.ctx, fixture.member, { ref: learning.id })
  expect(steps.map(({ kind, after }) => [kind, after])).toEqual([
    ['approved', 90],
    ['failed', 72],
    ['undone', 52],
  ])
  await expect(undoDecision(fixture.ctx, fixture.reviewer, { id })).rejects.toThrow('no decision')
})

it('is refused once the learning has changed', async () => {
  const learning = await fixture.share()
  const { id } = await fixture.approve('publish')
  expect((await getProposal(fixture.ctx, fixture.reviewer, { id })).may.undo).toBe(true)
  await fixture.send(learning, archive('Old', fixture.clock), fixture.reviewer)
  expect((await getProposal(fixture.ctx, fixture.reviewer, { id })).may.undo).toBe(false)
  await expect(undoDecision(fixture.ctx, fixture.reviewer, { id })).rejects.toThrow(
    'has changed since',
  )
})
