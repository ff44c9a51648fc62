import fc from 'fast-check'
import { expect, it } from 'vitest'
import { inTransaction } from '@/lib/server/db/context'
import { loadStored } from '@/lib/server/storage/read'
import { submitLearnings } from './submit'
import { expectConsistent } from './testing/consistency'
import { testFixture } from './testing/fixture'
import { BILLING, NO_SNAPSHOTS, SNAPSHOTS, UTC, UTC_AGAIN, WEBSHOP } from './testing/samples'

const rule = fc.record({
  fields: fc.constantFrom(UTC, UTC_AGAIN, SNAPSHOTS, NO_SNAPSHOTS),
  project: fc.constantFrom(WEBSHOP, WEBSHOP, BILLING, null),
})
const lists = fc.sample(fc.array(rule, { minLength: 8, maxLength: 10 }), { seed: 1, numRuns: 4 })

/** What became of the rules, with each id replaced by the rule's place in the list. */
async function outcomeOf(rules, policy, { together }) {
  const { ctx, laptop, draft, submit } = await testFixture(policy)
  const drafts = rules.map(({ fields, project }) => draft({ ...fields, project }))
  const sent = [...drafts, drafts[0]]
  const results = []
  if (together) {
    const all = sent.map((learning) => ({ learning }))
    results.push(...(await inTransaction(ctx, (ctx) => submitLearnings(ctx, laptop, all))))
  } else for (const learning of sent) results.push(await submit(learning))
  await expectConsistent(ctx)
  const ids = drafts.map(({ id }) => id)
  const places = (some) => some.map((id) => ids.indexOf(id)).sort()
  const proposals = await ctx.db.proposal.findMany()
  return {
    results: results.map(({ outcome, learningId }) => [outcome, ids.indexOf(learningId)]),
    stored: (await loadStored(ctx, ids)).map(({ learning }) => [
      learning.tally.points,
      places(learning.conflictsWith),
    ]),
    proposals: proposals
      .map(({ kind, place, data }) => `${kind} ${place} ${places(JSON.parse(data).learningIds)}`)
      .sort(),
  }
}

it.each(lists.map((rules, at) => ({ rules, policy: at % 2 ? 'author' : 'review' })))(
  'treats learnings that arrive together like those that arrive one by one (%#)',
  async ({ rules, policy }) => {
    expect(await outcomeOf(rules, policy, { together: true })).toEqual(
      await outcomeOf(rules, policy, { together: false }),
    )
  },
)
