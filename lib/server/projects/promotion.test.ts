import { beforeEach, describe, expect, it } from 'vitest'
import { revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { approveProposal, rejectProposal } from '@/lib/server/inbox/decide'
import { getLearning } from '@/lib/server/learnings/detail'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  GUARD,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
  WEBSHOP,
} from '@/lib/server/learnings/testing/samples'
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

it("shows a reviewer's rewording in the grid, and takes no approval of the words before it", async () => {
  const third = await testPerson(fixture.ctx, 'reviewer', 'third')
  const before = await theRule()
  await fixture.approve('promote', { keep: copies[1].id, patch: { message: 'Ask me first.' } })
  await expect(promoteRule(fixture.ctx, third, before)).rejects.toMatchObject({ kind: 'stale' })
  const rule = await theRule()
  expect([rule.copies[0]?.id, rule.waiting?.proposed.content.message]).toEqual([
    copies[1].id,
    'Ask me first.',
  ])
  await promoteRule(fixture.ctx, third, rule)
  expect((await theRule()).global?.content.message).toBe('Ask me first.')
})

describe('with a guard in a third project', () => {
  const de = {
    rule: 'Zeitstempel in der Datenbank immer in UTC speichern.',
    mistake: '',
    correction: '',
  }
  let guard: Learning
  beforeEach(async () => {
    guard = await fixture.publish({ ...UTC, ...GUARD, text: { ...UTC.text, de }, project: 'third' })
  })

  it("keeps the guard and both languages under the hint's wording", async () => {
    await promoteRule(fixture.ctx, fixture.reviewer, { ...(await theRule()), keep: copies[1].id })
    expect((await theRule()).global?.content).toMatchObject({
      ...GUARD,
      text: { ...UTC_AGAIN.text, de },
    })
  })

  it("shows the second reviewer the first one's choice, and applies that", async () => {
    const { ctx, admin, reviewer } = fixture
    const choice = { keep: copies[1].id, type: 'hint' } as const
    await promoteRule(ctx, admin, { ...(await theRule()), ...choice })
    const waiting = await fixture.open('promote')
    expect(waiting).toMatchObject({
      proposal: { choice: { by: { name: 'admin' }, type: 'hint' } },
      learning: { id: copies[1].id },
      proposed: { content: { type: 'hint', text: { ...UTC_AGAIN.text, de } } },
    })
    await expect(approveProposal(ctx, admin, waiting)).rejects.toThrow('another reviewer')
    await approveProposal(ctx, reviewer, waiting)
    expect((await theRule()).global?.content).toEqual(waiting.proposed.content)
  })

  it("counts the guard's writer as a writer, whichever wording is chosen", async () => {
    const { ctx, admin, reviewer } = fixture
    await fixture.edit(guard, { message: 'Ask me first.' }, reviewer)
    await approveProposal(ctx, admin, await fixture.open('edit'))
    const asked = { ...(await theRule()), keep: copies[0].id }
    expect((await promoteRule(ctx, reviewer, asked)).outcome).toBe('proposed')
    expect((await promoteRule(ctx, admin, await theRule())).outcome).toBe('applied')
  })
})
