import { expect, it } from 'vitest'
import { archive, graduate, restore } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { PROPOSAL_KINDS, type ProposalKind } from '@/lib/domain/proposals/proposal'
import { getLearning } from '@/lib/server/learnings/detail'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { listLearnings } from '@/lib/server/learnings/list'
import { freshDesk } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  GUARD,
  NO_SNAPSHOTS,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
} from '@/lib/server/learnings/testing/samples'
import { rejectProposal } from './decide'
import { getProposal } from './detail'
import { undoDecision } from './undo'

const desk = freshDesk()

/** Each opens a proposal of its kind about the learning, and says what approving it leads to. */
const STORIES: Record<ProposalKind, () => Promise<[Learning, object]>> = {
  async publish() {
    const learning = await desk.share({ ...UTC, category: 'effectiveness' })
    await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    return [learning, { audience: 'team' }]
  },
  async edit() {
    const learning = await desk.publish()
    await desk.edit(learning, { priority: 9, topic: 'pnpm' })
    await desk.edit(learning, { priority: 2 }, desk.otherLaptop)
    return [learning, { content: { priority: 9 } }]
  },
  async 'edit-conflict'() {
    const learning = await desk.share()
    await desk.edit(learning, { priority: 2 })
    await desk.edit(learning, { priority: 9 })
    return [learning, { content: { priority: 9 } }]
  },
  async merge() {
    const learning = await desk.publish(UTC)
    await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    return [learning, { tally: { observations: 2 } }]
  },
  async conflict() {
    const learning = await desk.publish(SNAPSHOTS)
    return [await desk.share(NO_SNAPSHOTS), { end: null, conflictsWith: [learning.id] }]
  },
  async promote() {
    await desk.publish(UTC)
    return [await desk.share({ ...UTC, project: BILLING }), { end: { status: 'archived' } }]
  },
  async harden() {
    const learning = await desk.publish({ triggers: GUARD.triggers })
    await desk.suggest('harden', learning, { hardenTo: 'guard' })
    return [learning, { content: { type: 'guard' } }]
  },
  async soften() {
    const learning = await desk.publish(GUARD)
    await desk.suggest('soften', learning)
    return [learning, { content: { type: 'hint', hold: false } }]
  },
  async retire() {
    const learning = await desk.publish()
    await desk.send(learning, graduate('install', desk.clock))
    return [learning, { end: { status: 'graduated', target: 'install' } }]
  },
  async restore() {
    const learning = await desk.publish()
    await archiveLearning(desk.ctx, desk.reviewer, { ref: learning.id, reason: 'Old' })
    await desk.send(learning, restore(desk.clock))
    return [learning, { end: null }]
  },
}

/** All that an undo must bring back. Old text returns as a new revision. */
async function state(ids: string[]) {
  const learnings = await Promise.all(ids.map((id) => desk.current({ id })))
  return {
    learnings: learnings.map(({ revisionId, updatedAt, ...rest }) => rest),
    queue: (await desk.queue()).map(({ proposal, seen }) => [proposal.id, proposal.kind, seen]),
    listed: (await listLearnings(desk.ctx, desk.reviewer)).learnings.map(({ id }) => id),
    notices: await desk.ctx.db.notice.count(),
  }
}

it.each(PROPOSAL_KINDS)('takes back the approval and the rejection of: %s', async (kind) => {
  const { ctx, reviewer } = desk
  const [learning, approved] = await STORIES[kind]()
  const ids = (await ctx.db.learning.findMany()).map(({ id }) => id)
  const before = await state(ids)

  const { id } = await desk.approve(kind, { keep: learning.id })
  expect(await desk.current(learning)).toMatchObject(approved)
  await undoDecision(ctx, desk.admin, { id })
  expect(await state(ids)).toEqual(before)

  await rejectProposal(ctx, reviewer, { ...(await desk.open(kind)), reason: 'No' })
  expect((await state(ids)).queue).not.toEqual(before.queue)
  await undoDecision(ctx, reviewer, { id })
  expect(await state(ids)).toEqual(before)

  await desk.approve(kind, { keep: learning.id })
  expect(await desk.current(learning)).toMatchObject(approved)
})

it('keeps what was counted since, and explains the step', async () => {
  const learning = await desk.share({ category: 'effectiveness' })
  const { id } = await desk.approve('publish')
  await desk.send(learning, happened('failed', desk.clock), desk.otherLaptop)
  await undoDecision(desk.ctx, desk.reviewer, { id })
  const { steps } = await getLearning(desk.ctx, desk.member, { ref: learning.id })
  expect(steps.map(({ kind, after }) => [kind, after])).toEqual([
    ['approved', 90],
    ['failed', 72],
    ['undone', 52],
  ])
  await expect(undoDecision(desk.ctx, desk.reviewer, { id })).rejects.toThrow('no decision')
})

it('is refused once the learning has changed', async () => {
  const learning = await desk.share()
  const { id } = await desk.approve('publish')
  expect((await getProposal(desk.ctx, desk.reviewer, { id })).may.undo).toBe(true)
  await desk.send(learning, archive('Old', desk.clock), desk.reviewer)
  expect((await getProposal(desk.ctx, desk.reviewer, { id })).may.undo).toBe(false)
  await expect(undoDecision(desk.ctx, desk.reviewer, { id })).rejects.toThrow('has changed since')
})
