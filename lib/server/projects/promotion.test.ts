import { beforeEach, expect, it } from 'vitest'
import { revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { getLearning } from '@/lib/server/learnings/detail'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, SNAPSHOTS, UTC, UTC_AGAIN, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { testPerson } from '@/lib/server/testing/team'
import { listRecurringRules } from './grid'
import { demoteRule, promoteRule } from './promotion'

const fixture = freshFixture('author')
let copies: [Learning, Learning]
beforeEach(async () => {
  copies = [
    await fixture.share(UTC),
    await fixture.share({ ...UTC_AGAIN, project: BILLING, from: fixture.admin }),
  ]
})

async function theRule() {
  const [rule] = (await listRecurringRules(fixture.ctx, fixture.reviewer)).rules
  if (!rule) throw new Error('No rule recurs.')
  return rule
}

it('makes one global rule that keeps the history of its copies, and goes back', async () => {
  const { ctx, reviewer } = fixture
  for (const copy of copies)
    await fixture.send(copy, happened('shown', fixture.clock, { times: 4 }))
  expect((await listRecurringRules(ctx, fixture.colleague)).projects).toEqual([BILLING, WEBSHOP])
  expect((await promoteRule(ctx, reviewer, await theRule())).outcome).toBe('applied')

  const ref = (await theRule()).global?.id ?? ''
  const { learning, supersedes, may } = await getLearning(ctx, reviewer, { ref })
  expect(learning).toMatchObject({
    project: null,
    audience: 'team',
    tally: { applied: 8, observations: 2 },
  })
  expect([supersedes.length, may.demote, await fixture.kinds()]).toEqual([2, true, []])
  expect(await fixture.submit(fixture.draft({ ...UTC_AGAIN, project: 'third' }))).toEqual({
    outcome: 'duplicate',
    learningId: ref,
  })

  await demoteRule(ctx, reviewer, { ref })
  expect(await theRule()).toMatchObject({
    global: null,
    proposalId: null,
    copies: [{ end: null }, { end: null }],
  })
  expect((await fixture.submit(fixture.draft({ ...UTC, project: 'third' }))).outcome).toBe('added')
  expect((await fixture.open('promote')).others).toHaveLength(2)
})

it("leaves a reviewer's own words to another reviewer, also after a rejection", async () => {
  await rejectProposal(fixture.ctx, fixture.reviewer, await fixture.open('promote'))
  const { outcome } = await promoteRule(fixture.ctx, fixture.admin, {
    ...(await theRule()),
    keep: copies[1].id,
  })
  expect([outcome, await fixture.kinds()]).toEqual(['proposed', ['promote']])
})

it('is refused for text that changed unseen, and gone once a copy says something else', async () => {
  const [copy] = copies
  const read = await theRule()
  await fixture.send(copy, revise(copy, { ...copy.content, priority: 9 }, null, fixture.clock))
  await expect(promoteRule(fixture.ctx, fixture.reviewer, read)).rejects.toMatchObject({
    kind: 'stale',
  })
  await fixture.send(
    copy,
    revise(await fixture.current(copy), fixture.draft(SNAPSHOTS).content, null, fixture.clock),
  )
  expect([
    (await listRecurringRules(fixture.ctx, fixture.reviewer)).rules,
    await fixture.kinds(),
  ]).toEqual([[], []])
})

it('sends a reviewer to the inbox for a wording that the grid does not show', async () => {
  await fixture.approve('promote', { keep: copies[0].id, patch: { message: 'Ask me first.' } })
  const { learning } = await fixture.open('promote')
  const third = await testPerson(fixture.ctx, 'reviewer', 'third')
  const asked = { ...(await theRule()), keep: learning.id }
  expect((await promoteRule(fixture.ctx, third, asked)).outcome).toBe('proposed')
})
