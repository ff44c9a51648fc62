import { beforeEach, expect, it } from 'vitest'
import { revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { getLearning } from '@/lib/server/learnings/detail'
import { freshDesk } from '@/lib/server/learnings/testing/fixture'
import { BILLING, SNAPSHOTS, UTC, UTC_AGAIN, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { testPerson } from '@/lib/server/testing/team'
import { listRecurringRules } from './grid'
import { demoteRule, promoteRule } from './promotion'

const desk = freshDesk('author')
let copies: [Learning, Learning]
beforeEach(async () => {
  copies = [
    await desk.share(UTC),
    await desk.share({ ...UTC_AGAIN, project: BILLING, from: desk.admin }),
  ]
})

async function theRule() {
  const [rule] = (await listRecurringRules(desk.ctx, desk.reviewer)).rules
  if (!rule) throw new Error('No rule recurs.')
  return rule
}

it('makes one global rule that keeps the history of its copies, and goes back', async () => {
  const { ctx, reviewer } = desk
  for (const copy of copies) await desk.send(copy, happened('shown', desk.clock, { times: 4 }))
  expect((await listRecurringRules(ctx, desk.colleague)).projects).toEqual([BILLING, WEBSHOP])
  expect((await promoteRule(ctx, reviewer, await theRule())).outcome).toBe('applied')

  const ref = (await theRule()).global?.id ?? ''
  const { learning, supersedes, may } = await getLearning(ctx, reviewer, { ref })
  expect(learning).toMatchObject({
    project: null,
    audience: 'team',
    tally: { applied: 8, observations: 2 },
  })
  expect([supersedes.length, may.demote, await desk.kinds()]).toEqual([2, true, []])
  expect(await desk.submit(desk.draft({ ...UTC_AGAIN, project: 'third' }))).toEqual({
    outcome: 'duplicate',
    learningId: ref,
  })

  await demoteRule(ctx, reviewer, { ref })
  expect(await theRule()).toMatchObject({
    global: null,
    proposalId: null,
    copies: [{ end: null }, { end: null }],
  })
  expect((await desk.submit(desk.draft({ ...UTC, project: 'third' }))).outcome).toBe('added')
  expect((await desk.open('promote')).others).toHaveLength(2)
})

it("leaves a reviewer's own words to another reviewer, also after a rejection", async () => {
  await rejectProposal(desk.ctx, desk.reviewer, await desk.open('promote'))
  const { outcome } = await promoteRule(desk.ctx, desk.admin, {
    ...(await theRule()),
    keep: copies[1].id,
  })
  expect([outcome, await desk.kinds()]).toEqual(['proposed', ['promote']])
})

it('is refused for text that changed unseen, and gone once a copy says something else', async () => {
  const [copy] = copies
  const read = await theRule()
  await desk.send(copy, revise(copy, { ...copy.content, priority: 9 }, null, desk.clock))
  await expect(promoteRule(desk.ctx, desk.reviewer, read)).rejects.toMatchObject({ kind: 'stale' })
  await desk.send(
    copy,
    revise(await desk.current(copy), desk.draft(SNAPSHOTS).content, null, desk.clock),
  )
  expect([(await listRecurringRules(desk.ctx, desk.reviewer)).rules, await desk.kinds()]).toEqual([
    [],
    [],
  ])
})

it('sends a reviewer to the inbox for a wording that the grid does not show', async () => {
  await desk.approve('promote', { keep: copies[0].id, patch: { message: 'Ask me first.' } })
  const { learning } = await desk.open('promote')
  const third = await testPerson(desk.ctx, 'reviewer', 'third')
  const asked = { ...(await theRule()), keep: learning.id }
  expect((await promoteRule(desk.ctx, third, asked)).outcome).toBe('proposed')
})
