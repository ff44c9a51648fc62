import { expect, it } from 'vitest'
import { problemsOf } from '@/lib/domain/learning/validation'
import { PROPOSAL_KINDS } from '@/lib/domain/proposals/proposal'
import { listInbox } from '@/lib/server/inbox/list'
import { listLearnings } from '@/lib/server/learnings/list'
import { expectConsistent } from '@/lib/server/learnings/testing/consistency'
import { listRecurringRules } from '@/lib/server/projects/grid'
import { listDailyCounts } from '@/lib/server/storage/daily-counts'
import { testContext } from '@/lib/server/testing/context'
import { addDemoLearnings } from './learnings'
import { addDemoPeople } from './people'

it('shows every kind of proposal and translation, recurrence and twelve weeks of counts', async () => {
  const ctx = await testContext()
  const people = await addDemoPeople(ctx)
  await addDemoLearnings(ctx, people)
  const reviewer = people.reviewer.browser

  const { items } = await listInbox(ctx, reviewer)
  expect(new Set(items.map(({ proposal }) => proposal.kind))).toEqual(new Set(PROPOSAL_KINDS))
  expect(
    items.some(({ proposal, others }) => proposal.kind === 'publish' && others.length > 0),
  ).toBe(true)

  const { learnings, facets } = await listLearnings(ctx, reviewer)
  expect(learnings.flatMap(({ content }) => problemsOf(content))).toEqual([])
  expect(facets.translation).toHaveLength(4)

  const { rules } = await listRecurringRules(ctx, reviewer)
  expect(rules.map(({ copies, global }) => [copies.length, global !== null]).sort()).toEqual([
    [2, false],
    [2, true],
    [3, false],
  ])
  const days = await listDailyCounts(ctx, reviewer, { since: '2025-01-01' })
  expect(days.length).toBeGreaterThan(70)
  await expectConsistent(ctx)
})
