import { beforeAll, describe, expect, it } from 'vitest'
import type { Actor } from '@/lib/server/access/actor'
import { inTransaction } from '@/lib/server/db/context'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { countInbox, listInbox } from '@/lib/server/inbox/list'
import { listProjects } from '@/lib/server/projects/list'
import { GLOBAL, type Filters } from '@/lib/server/storage/facet-names'
import { addLearnings } from './change'
import { getLearning } from './detail'
import { archiveLearning } from './lifecycle'
import { listLearnings } from './list'
import { expectConsistent } from './testing/consistency'
import { testFixture, type Fixture } from './testing/fixture'
import { BILLING, english, SNAPSHOTS, UTC, WEBSHOP } from './testing/samples'
import { reindexOutdated } from './upkeep'

describe('a small team', () => {
  let fixture: Fixture
  const found = async (
    input: { query?: string; filters?: Filters },
    actor: Actor = fixture.reviewer,
  ) =>
    (await listLearnings(fixture.ctx, actor, input)).learnings.map(({ content }) => content.topic)

  beforeAll(async () => {
    fixture = await testFixture()
    await fixture.publish({ tags: ['tool:pnpm'] })
    await fixture.publish({ ...UTC, topic: 'Dates', project: null })
    const old = await fixture.publish({
      ...english('Use Grunt.', ''),
      topic: 'Old',
      project: BILLING,
    })
    await archiveLearning(fixture.ctx, fixture.reviewer, { ref: old.slug, reason: 'Gone' })
    await fixture.share({
      ...english('Sort imports by their length.', 'The imports looked untidy to me.'),
      topic: 'Private',
    })
    await rejectProposal(fixture.ctx, fixture.reviewer, {
      ...(await fixture.open('publish')),
      reason: 'Taste',
    })
    await fixture.share({ ...SNAPSHOTS, topic: 'Waiting', category: 'review', project: BILLING })
  })

  it('shows members what is published or theirs, and reviewers also what is proposed', async () => {
    expect(await found({}, fixture.colleague)).toEqual(['Dates', 'Node'])
    expect(await found({}, fixture.member)).toEqual(['Waiting', 'Private', 'Dates', 'Node'])
    expect(await found({})).toEqual(['Waiting', 'Dates', 'Node'])
    expect(await found({ query: 'imports' })).toEqual([])
    const { facets, total } = await listLearnings(fixture.ctx, fixture.colleague)
    expect([total.count, facets.topic.map(({ value }) => value)]).toEqual([2, ['Dates', 'Node']])
    await expect(
      getLearning(fixture.ctx, fixture.admin, { ref: 'sort-imports' }),
    ).rejects.toMatchObject({
      kind: 'not_found',
    })
    expect(
      (await getLearning(fixture.ctx, fixture.member, { ref: 'sort-imports' })).proposals,
    ).toMatchObject([{ state: 'rejected', closed: { reason: 'Taste' } }])
    expect(await listProjects(fixture.ctx, fixture.reviewer)).toMatchObject([
      { name: BILLING, learnings: 1, waiting: 1 },
      { name: WEBSHOP, learnings: 1, waiting: 0 },
    ])
  })

  it.each<[Filters, string[]]>([
    [{ project: WEBSHOP }, ['Node']],
    [{ project: GLOBAL }, ['Dates']],
    [{ tag: 'tool:pnpm', type: 'hint', confidence: 'high' }, ['Node']],
    [{ category: 'review', translation: 'missing' }, ['Waiting']],
    [{ status: 'archived' }, ['Old']],
    [{ status: 'all', tidying: 'needed' }, ['Old']],
    [{ topic: '" OR "', project: '' }, []],
  ])('filters by %j', async (filters, topics) => {
    expect(await found({ filters })).toEqual(topics)
  })

  it.each([
    ['Lockda', ['Node']],
    ['Zeitstempel ', ['Dates']],
    ['snapshot OR lockfile', ['Waiting', 'Node']],
    ['--no-header NEAR( "', []],
  ])('searches for %s', async (query, topics) => {
    expect(await found({ query })).toEqual(topics)
  })

  it('finds by the new terms after an upgrade that analyses text differently', async () => {
    const { db } = fixture.ctx
    await db.learning.updateMany({ data: { analysis: 0 } })
    await db.$executeRaw`UPDATE LearningSearch SET document = 'older terms'`
    expect(await found({ query: 'lockfile' })).toEqual([])
    await reindexOutdated(fixture.ctx)
    expect(await found({ query: 'lockfile' })).toEqual(['Node'])
    await expectConsistent(fixture.ctx)
  })

  it('narrows the facets to the matches, and still offers the rest of a chosen facet', async () => {
    const { facets } = await listLearnings(fixture.ctx, fixture.reviewer, {
      filters: { project: BILLING },
    })
    expect(facets.topic).toEqual([{ value: 'Waiting', count: 1 }])
    expect(facets.project).toContainEqual({ value: WEBSHOP, count: null })
    expect(facets.status).toContainEqual({ value: 'archived', count: null })
  })
})

it('pages through learnings and proposals stored in bulk, the most urgent proposal first', async () => {
  const fixture = await testFixture()
  const { ctx, reviewer } = fixture
  const incoming = Array.from({ length: 70 }, (_, index) => ({
    learning: fixture.draft({
      priority: index === 40 ? 10 : 5,
      project: index % 2 ? WEBSHOP : BILLING,
    }),
    revisions: [],
    steps: [],
  }))
  const stored = await inTransaction(ctx, (ctx) => addLearnings(ctx, incoming))
  expect(new Set(stored.map(({ slug }) => slug)).size).toBe(70)

  const listed = []
  for (let before: number | null | undefined; before !== null;) {
    const page = await listLearnings(ctx, reviewer, { before })
    listed.push(...page.learnings)
    before = page.older
  }
  expect(listed).toEqual(stored.toReversed())

  const pages = await Promise.all([1, 2, 3].map((page) => listInbox(ctx, reviewer, { page })))
  const queued = pages.flatMap(({ items }) => items.map(({ learning }) => learning.id))
  expect([queued[0], queued[1], new Set(queued).size]).toEqual([stored[40]?.id, stored[0]?.id, 70])
  expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, true, false])
  expect((await listInbox(ctx, reviewer, { project: BILLING })).total).toEqual({
    count: 35,
    capped: false,
  })
  expect([await countInbox(ctx, reviewer), await countInbox(ctx, fixture.colleague)]).toEqual([
    70, 0,
  ])
  await expectConsistent(ctx)
})
