import fc from 'fast-check'
import { expect, it } from 'vitest'
import { contentHash } from '@/lib/domain/content/identity'
import { archive, restore, revise } from '@/lib/domain/learning/decisions'
import { isRefusal } from '@/lib/domain/refusal'
import { needsSecondPerson } from '@/lib/domain/team/publishing'
import { CONSOLE } from '@/lib/server/access/actor'
import { expectConsistent } from '@/lib/server/learnings/testing/consistency'
import { testFixture, type Fixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  GUARD,
  NO_SNAPSHOTS,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
  WEBSHOP,
} from '@/lib/server/learnings/testing/samples'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { changeSetting } from '@/lib/server/settings/settings'
import { toStored } from '@/lib/server/storage/read'
import { approveProposal, rejectProposal } from './decide'
import { listInbox } from './list'
import { undoDecision } from './undo'

const TEXTS = [
  UTC,
  UTC_AGAIN,
  { ...UTC, topic: 'Dates' },
  SNAPSHOTS,
  NO_SNAPSHOTS,
  { ...SNAPSHOTS, ...GUARD },
]
const PROJECTS = [WEBSHOP, WEBSHOP, BILLING, null]
const ACTIONS = [
  'share',
  'share',
  'share',
  'edit',
  'move',
  'archive',
  'restore',
  'approve',
  'approve',
  'reject',
  'undo',
  'undo',
  'policy',
  'purge',
] as const
const RUNS = Number(process.env.TEST_RUNS ?? 3)

type Step = [(typeof ACTIONS)[number], number, number]

const pick = <Item>(items: Item[], index: number): Item | undefined => items[index % items.length]

const learningsOf = async ({ ctx }: Fixture) =>
  (await ctx.db.learning.findMany({ orderBy: { row: 'asc' } })).map((row) => toStored(row).learning)

async function play(fixture: Fixture, [action, a, b]: Step): Promise<unknown> {
  const { ctx, reviewer, clock } = fixture
  ctx.advance(1000)
  const from = b % 2 ? fixture.laptop : fixture.otherLaptop
  const learning = pick(await learningsOf(fixture), a)
  const item = pick((await listInbox(ctx, reviewer, { decided: action === 'undo' })).items, a)
  const seen = item && { id: item.proposal.id, seen: item.seen }
  const project = pick(PROJECTS, b >> 1) ?? null
  switch (action) {
    case 'share':
      return fixture.submit(fixture.draft({ ...pick(TEXTS, a), project }), from)
    case 'edit':
      return (
        learning &&
        fixture.send(
          learning,
          revise(learning, fixture.draft(pick(TEXTS, b >> 1)).content, null, clock),
          from,
        )
      )
    case 'move':
      return (
        learning &&
        fixture.send(learning, { kind: 'move', project, at: ctx.now().toISOString() }, from)
      )
    case 'archive':
      return learning && fixture.send(learning, archive('Old', clock), from)
    case 'restore':
      return learning && fixture.send(learning, restore(clock), from)
    case 'approve':
      return (
        seen &&
        approveProposal(ctx, reviewer, {
          ...seen,
          keep: pick([item.learning, ...item.others, { id: KEEP_BOTH }], b)?.id,
        })
      )
    case 'reject':
      return seen && rejectProposal(ctx, reviewer, { ...seen, reason: 'No' })
    case 'undo':
      return seen && undoDecision(ctx, reviewer, seen)
    case 'policy':
      return changeSetting(ctx, CONSOLE, { key: 'publish', value: b % 3 ? 'review' : 'author' })
    case 'purge':
      return learning && b % 3 === 0 && purgeLearning(ctx, fixture.admin, { ref: learning.id })
  }
}

/** The guards and global rules that reach the team. */
async function inForce(fixture: Fixture): Promise<string[]> {
  return (await learningsOf(fixture))
    .filter((it) => it.audience === 'team' && !it.end && needsSecondPerson(it))
    .map(({ id, project, content }) => `${id} ${project} ${contentHash(content)}`)
}

it('keeps inbox and counts true, and lets no laptop put a guard or global rule in force or out', async () => {
  const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(47), fc.nat(47))
  const story = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 40 }),
    async (steps) => {
      const fixture = await testFixture()
      for (const each of steps) {
        const before = await inForce(fixture)
        await play(fixture, each).catch((error: unknown) => {
          if (!isRefusal(error)) throw error
        })
        if (!['approve', 'undo', 'purge'].includes(each[0]))
          expect(await inForce(fixture)).toEqual(before)
        await expectConsistent(fixture.ctx)
      }
      fixture.ctx.close()
    },
  )
  await fc.assert(story, { numRuns: RUNS, endOnFailure: true })
})
