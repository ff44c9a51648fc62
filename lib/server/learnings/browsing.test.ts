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
import { testDesk, type Desk } from './testing/fixture'
import { BILLING, english, SNAPSHOTS, UTC, WEBSHOP } from './testing/samples'
import { reindexOutdated } from './upkeep'

describe('a small team', () => {
  let desk: Desk
  const found = async (
    input: { query?: string; filters?: Filters },
    actor: Actor = desk.reviewer,
  ) => (await listLearnings(desk.ctx, actor, input)).learnings.map(({ content }) => content.topic)

  beforeAll(async () => {
    desk = await testDesk()
    await desk.publish({ tags: ['tool:pnpm'] })
    await desk.publish({ ...UTC, topic: 'Dates', project: null })
    const old = await desk.publish({ ...english('Use Grunt.', ''), topic: 'Old', project: BILLING })
    await archiveLearning(desk.ctx, desk.reviewer, { ref: old.slug, reason: 'Gone' })
    await desk.share({
      ...english('Sort imports by their length.', 'The imports looked untidy to me.'),
      topic: 'Private',
    })
    await rejectProposal(desk.ctx, desk.reviewer, {
      ...(await desk.open('publish')),
      reason: 'Taste',
    })
    await desk.share({ ...SNAPSHOTS, topic: 'Waiting', category: 'review', project: BILLING })
  })

  it('shows members what is published or theirs, and reviewers also what is proposed', async () => {
    expect(await found({}, desk.colleague)).toEqual(['Dates', 'Node'])
    expect(await found({}, desk.member)).toEqual(['Waiting', 'Private', 'Dates', 'Node'])
    expect(await found({})).toEqual(['Waiting', 'Dates', 'Node'])
    expect(await found({ query: 'imports' })).toEqual([])
    const { facets, total } = await listLearnings(desk.ctx, desk.colleague)
    expect([total.count, facets.topic.map(({ value }) => value)]).toEqual([2, ['Dates', 'Node']])
    await expect(getLearning(desk.ctx, desk.admin, { ref: 'sort-imports' })).rejects.toMatchObject({
      kind: 'not_found',
    })
    expect(
      (await getLearning(desk.ctx, desk.member, { ref: 'sort-imports' })).proposals,
    ).toMatchObject([{ state: 'rejected', closed: { reason: 'Taste' } }])
    expect(await listProjects(desk.ctx, desk.reviewer)).toEqual([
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
    const { db } = desk.ctx
    await db.learning.updateMany({ data: { analysis: 0 } })
    await db.$executeRaw`UPDATE LearningSearch SET document = 'older terms'`
    expect(await found({ query: 'lockfile' })).toEqual([])
    await reindexOutdated(desk.ctx)
    expect(await found({ query: 'lockfile' })).toEqual(['Node'])
    await expectConsistent(desk.ctx)
  })

  it('narrows the facets to the matches, and still offers the rest of a chosen facet', async () => {
    const { facets } = await listLearnings(desk.ctx, desk.reviewer, {
      filters: { project: BILLING },
    })
    expect(facets.topic).toEqual([{ value: 'Waiting', count: 1 }])
    expect(facets.project).toContainEqual({ value: WEBSHOP, count: null })
    expect(facets.status).toContainEqual({ value: 'archived', count: null })
  })
})

it('pages through learnings and proposals stored in bulk, the most urgent proposal first', async () => {
  const desk = await testDesk()
  const { ctx, reviewer } = desk
  const arrivals = Array.from({ length: 70 }, (_, index) => ({
    learning: desk.draft({
      priority: index === 40 ? 10 : 5,
      project: index % 2 ? WEBSHOP : BILLING,
    }),
    revisions: [],
    steps: [],
  }))
  const stored = await inTransaction(ctx, (ctx) => addLearnings(ctx, arrivals))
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
  expect([await countInbox(ctx, reviewer), await countInbox(ctx, desk.colleague)]).toEqual([70, 0])
  await expectConsistent(ctx)
})
