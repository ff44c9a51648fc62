import { beforeEach, describe, expect, it } from 'vitest'
import type { Content } from '@/lib/domain/content/content'
import type { Change } from '@/lib/domain/learning/changes'
import {
  approveAsAuthor,
  archive,
  rejectAsAuthor,
  restore,
  revise,
} from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { sampleContent, testClock } from '@/lib/domain/testing/samples'
import { DAY_MS } from '@/lib/domain/time'
import { CONSOLE } from '@/lib/server/access/actor'
import { getProposal } from '@/lib/server/inbox/detail'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { changeSetting } from '@/lib/server/settings/settings'
import { listDailyCounts } from '@/lib/server/storage/daily-counts'
import { feedHead, lastRuleChanges } from '@/lib/server/storage/feed'
import { testDevice } from '@/lib/server/testing/team'
import { getLearning } from './detail'
import { addLearning } from './edit'
import { archiveLearning } from './lifecycle'
import { freshFixture } from './testing/fixture'
import { BILLING, english, GUARD, UTC, WEBSHOP } from './testing/samples'
import { runUpkeep } from './upkeep'

const { type, triggers } = sampleContent(GUARD)
const guarding = { type, triggers }

const fixture = freshFixture()

const trustAuthors = () => changeSetting(fixture.ctx, CONSOLE, { key: 'publish', value: 'author' })
const edit = (learning: Learning, fields: Partial<Content>): Change[] =>
  revise(learning, { ...learning.content, ...fields }, null, fixture.clock)
const moveTo = (project: string | null): Change => ({
  kind: 'move',
  project,
  at: fixture.ctx.now().toISOString(),
})

describe('a learning from a laptop', () => {
  it('is believed in neither audience, author, votes, times nor redaction', async () => {
    const sent = fixture.draft()
    const future = '2031-01-01T00:00:00.000Z'
    await fixture.submit({
      ...sent,
      audience: 'team',
      createdAt: future,
      content: { ...sent.content, message: 'Ask jo@example.com first.' },
      origin: { ...sent.origin, author: 'admin', authorId: fixture.admin.person.id },
      tally: {
        ...sent.tally,
        lastSeen: future,
        verdicts: { [`rejected:${fixture.reviewer.person.id}:x`]: 0 },
      },
    })
    const { learning, revisions } = await getLearning(fixture.ctx, fixture.member, { ref: sent.id })
    const now = fixture.ctx.now().toISOString()
    expect(learning).toMatchObject({ audience: 'author', createdAt: now, tally: { lastSeen: now } })
    expect(learning.origin).toMatchObject({ author: 'member', authorId: fixture.member.person.id })
    expect(learning.tally.verdicts).toEqual({})
    expect(JSON.stringify([learning, revisions])).not.toContain('jo@example.com')
    expect(await fixture.kinds()).toEqual(['publish'])
  })

  it('is refused with hidden characters, and kept with text that only needs tidying', async () => {
    await expect(fixture.share({ topic: 'Git\u202e' })).rejects.toThrow('U+202E')
    expect((await fixture.share(english('Too short', ''))).content.text.en?.rule).toBe('Too short')
  })

  it('is stored once, whether it comes again by id or by fingerprint', async () => {
    const first = await fixture.publish()
    expect(await fixture.submit(first)).toEqual({ outcome: 'known', learningId: first.id })
    expect(await fixture.submit(fixture.draft(), fixture.otherLaptop)).toEqual({
      outcome: 'duplicate',
      learningId: first.id,
    })
    await fixture.send(first, edit(first, { topic: 'Packages' }))
    await fixture.approve('edit')
    expect((await fixture.submit(fixture.draft(), fixture.otherLaptop)).outcome).toBe('duplicate')
    expect((await fixture.current(first)).tally.observations).toBe(1)
  })

  it('gets a slug of its own, and 0.90 once, when another project has the same rule', async () => {
    const first = await fixture.share({ ...UTC, category: 'effectiveness' })
    const second = await fixture.share({ ...UTC, category: 'effectiveness', project: BILLING })
    expect(second.slug).toMatch(new RegExp(`^${first.slug}-\\w{4}$`))
    expect([first, await fixture.current(first), second].map(({ tally }) => tally.points)).toEqual([
      70, 90, 90,
    ])
    await fixture.send(first, happened('failed', fixture.clock))
    await fixture.share({ ...UTC, project: 'third' })
    expect((await fixture.current(first)).tally.points).toBe(72)
    expect((await fixture.open('promote')).others).toHaveLength(2)
  })
})

describe('when authors publish', () => {
  beforeEach(trustAuthors)

  it.each<[string, Partial<Content>, null?]>([
    ['guard', guarding],
    ['hold', { ...guarding, type: 'hint', hold: true }],
    ['protocol', { type: 'protocol' }],
    ['global rule', {}, null],
  ])(
    "not even a reviewer's device publishes a %s, new or by an edit",
    async (_, fields, project) => {
      const from = await testDevice(fixture.ctx, fixture.admin)
      const hint = await fixture.share({ ...UTC, from })
      expect(hint.audience).toBe('team')
      expect(
        await fixture.send(hint, project === null ? moveTo(null) : edit(hint, fields), from),
      ).toBe('proposed')
      expect(await fixture.current(hint)).toEqual(hint)
      expect((await fixture.share({ ...fields, project, from })).audience).toBe('author')
    },
  )

  it('the author edits, archives and withdraws a hint at once, and a colleague only proposes', async () => {
    const hint = await fixture.share()
    const asked = [...edit(hint, { priority: 9 }), archive('Old', fixture.clock)]
    expect(await fixture.send(hint, asked, fixture.otherLaptop)).toBe('proposed,proposed')
    expect(
      await fixture.send(hint, [
        ...edit(hint, { priority: 2 }),
        archive('Old', fixture.clock),
        restore(fixture.clock),
      ]),
    ).toBe('applied,applied,applied')
    await fixture.send(
      hint,
      rejectAsAuthor(await fixture.current(hint), 'Wrong after all', fixture.clock),
    )
    expect(await fixture.current(hint)).toMatchObject({ audience: 'author', verdict: 'rejected' })
  })

  it('a published guard is not weakened, rejected or sunk by its author', async () => {
    const guard = await fixture.publish(GUARD)
    const at = fixture.ctx.now().toISOString()
    expect(await fixture.send(guard, edit(guard, { type: 'hint' }))).toBe('proposed')
    expect(
      await fixture.send(guard, { kind: 'verdict', verdict: 'pending', reason: null, at }),
    ).toBe('ignored')
    expect(
      await fixture.send(guard, { kind: 'verdict', verdict: 'rejected', reason: 'No', at }),
    ).toBe('proposed')
    await fixture.send(guard, happened('failed', fixture.clock, { points: 100 }))
    expect(await fixture.current(guard)).toMatchObject({
      verdict: 'approved',
      end: null,
      tally: { points: 82 },
    })
  })
})

describe('a change from a laptop', () => {
  it('leaves a published guard in force however often it is said to fail, and asks once', async () => {
    const guard = await fixture.publish(GUARD)
    const failed = (times: number) => happened('failed', fixture.clock, { times })
    await fixture.send(guard, failed(2), fixture.otherLaptop)
    expect([(await fixture.current(guard)).tally.points, await fixture.kinds()]).toEqual([64, []])
    const rejected = happened('rejected', fixture.clock, { revisionId: guard.revisionId })
    await fixture.send(guard, [failed(1), failed(20), rejected], fixture.otherLaptop)
    expect(await fixture.current(guard)).toMatchObject({
      end: null,
      tally: { points: 50, failed: 23 },
    })
    expect(await fixture.queue()).toMatchObject([
      { proposal: { kind: 'retire', evidence: { cause: 'failed' } } },
    ])
  })

  it.each(['failed', 'rejected'] as const)(
    'brings a published hint to the inbox when "%s" archives it',
    async (kind) => {
      const hint = await fixture.publish()
      const last = happened(kind, fixture.clock, { revisionId: hint.revisionId })
      await fixture.send(
        hint,
        [happened('failed', fixture.clock, { times: 5 }), last],
        fixture.otherLaptop,
      )
      expect((await fixture.current(hint)).end?.status).toBe('archived')
      await fixture.approve('restore')
      expect((await fixture.current(hint)).end).toBeNull()
    },
  )

  it('does not bring purged text back into another learning, nor does an approval', async () => {
    const [leaked, other] = [await fixture.publish(), await fixture.publish(UTC)]
    await purgeLearning(fixture.ctx, fixture.admin, { ref: leaked.id })
    await expect(fixture.send(other, edit(other, leaked.content))).rejects.toThrow('purged')
    await fixture.send(other, edit(other, { priority: 9 }))
    const { language, text, topic } = leaked.content
    const patch = { language, text, topic }
    await expect(fixture.approve('edit', { patch })).rejects.toThrow('purged')
  })

  it("keeps the credentials in a repository's address out of the project's name", async () => {
    const address = (name: string) => `https://ci:made-up@example.com/acme/${name}.git`
    const learning = await fixture.share({ project: 'webshop' })
    await fixture.send(learning, moveTo(address('billing')))
    expect((await fixture.current(learning)).project).toBe(BILLING)
    const sent = { ...fixture.draft(UTC), project: address('webshop') }
    await fixture.submit(sent)
    expect((await fixture.current(sent)).project).toBe(WEBSHOP)
  })

  it("adds aliases only to what is its sender's to change, also by way of a twin", async () => {
    const alias: Change = { kind: 'alias', fingerprints: [fixture.draft(UTC).fingerprint] }
    const published = await fixture.publish()
    expect(await fixture.send(published, alias, fixture.otherLaptop)).toBe('ignored')
    expect(await fixture.send(published, alias)).toBe('ignored')
    const match = { ...fixture.draft(), aliases: alias.fingerprints }
    expect((await fixture.submit(match, fixture.otherLaptop)).outcome).toBe('duplicate')
    expect((await fixture.current(published)).aliases).toEqual([])

    const waiting = await fixture.share(UTC)
    expect(await fixture.send(waiting, { kind: 'alias', fingerprints: ['0ld'] })).toBe('applied')
  })

  it('does not reach what its sender cannot see', async () => {
    const waiting = await fixture.share()
    await expect(
      fixture.send(waiting, archive('Mine now', fixture.clock), fixture.otherLaptop),
    ).rejects.toMatchObject({ kind: 'not_found' })
  })

  it("counts a vote as its sender's, once, and only on a real revision", async () => {
    const learning = await fixture.publish({ category: 'effectiveness' })
    const vote = (person: string, revisionId = learning.revisionId) =>
      happened('rejected', fixture.clock, { person, revisionId })
    const votes = [vote(fixture.admin.person.id), vote('author'), vote('x', fixture.clock.newId())]
    expect(await fixture.send(learning, votes, fixture.otherLaptop)).toBe('applied,ignored,ignored')
    expect(await fixture.send(learning, approveAsAuthor(learning, fixture.clock))).toBe(
      'ignored,ignored',
    )
    const { verdicts } = (await fixture.current(learning)).tally
    expect(verdicts[`rejected:${fixture.colleague.person.id}:${learning.revisionId}`]).toBe(-10)
  })

  it('keeps both texts when its base is stale, and continues its own waiting edit', async () => {
    const learning = await fixture.publish()
    const first = edit(learning, { priority: 7 })
    const [{ revision }] = first as [Extract<Change, { kind: 'revise' }>]
    const second = edit(
      { ...learning, revisionId: revision.id, content: revision.content },
      { topic: 'pnpm' },
    )
    expect(await fixture.send(learning, [...first, ...second, ...second])).toBe(
      'proposed,proposed,ignored',
    )
    expect((await fixture.approve('edit')).proposed.content).toMatchObject({
      priority: 7,
      topic: 'pnpm',
    })

    expect(await fixture.send(learning, edit(learning, { priority: 1 }), fixture.otherLaptop)).toBe(
      'conflict',
    )
    const shown = await getProposal(
      fixture.ctx,
      fixture.reviewer,
      await fixture.open('edit-conflict'),
    )
    expect(
      [shown.base, shown.learning.content, shown.proposed.content].map((it) => it?.priority),
    ).toEqual([5, 7, 1])
  })

  it('takes a withdrawn learning out of the inbox, and offers it again when it is back', async () => {
    const learning = await fixture.share()
    await fixture.send(learning, archive('By mistake', fixture.clock))
    expect(await fixture.kinds()).toEqual([])
    await fixture.send(learning, restore(fixture.clock))
    expect(await fixture.kinds()).toEqual(['publish'])
  })

  it('adds its counts to the day, the project and the topic, and moves the feed', async () => {
    const learning = await fixture.publish()
    const [rules, head] = [
      await lastRuleChanges(fixture.ctx, [WEBSHOP]),
      await feedHead(fixture.ctx),
    ]
    const ahead = testClock('2027-03-02T09:00:00.000Z')
    await fixture.send(learning, [
      happened('shown', ahead, { tokens: 90, times: 3 }),
      happened('blocked', fixture.clock),
    ])
    const day = { day: '2026-03-02', learned: 1, shown: 3, blocked: 1, tokens: 90 }
    const counts = (input: object) =>
      listDailyCounts(fixture.ctx, fixture.member, { since: '2026-01-01', ...input })
    expect(await counts({})).toMatchObject([day])
    expect(await counts({ project: WEBSHOP, topic: 'Node' })).toMatchObject([day])
    expect(await counts({ project: BILLING })).toEqual([])
    expect(await feedHead(fixture.ctx)).toBeGreaterThan(head)
    expect(await lastRuleChanges(fixture.ctx, [WEBSHOP])).toEqual(rules)
  })

  it('keeps a published guard strong, also one that release 0.1.0 marked as due', async () => {
    const guard = await fixture.publish({ type: 'guard', triggers: { commandPatterns: ['npm'] } })
    await fixture.ctx.db.learning.updateMany({ data: { nextUpkeep: '2000-01-01' } })
    fixture.ctx.advance(3650 * DAY_MS)
    expect(
      await fixture.send(guard, happened('decayed', testClock('2030-01-01T00:00:00.000Z'))),
    ).toBe('ignored')
    await runUpkeep(fixture.ctx)
    expect(await fixture.current(guard)).toMatchObject({ end: null, tally: { points: 100 } })
    expect(await fixture.ctx.db.learning.count({ where: { nextUpkeep: { not: null } } })).toBe(0)
  })

  it("decays by the server's clock alone, once for each idle period", async () => {
    const learning = await fixture.publish()
    const decay = () => happened('decayed', testClock('2026-09-03T00:00:00.000Z'))
    expect(await fixture.send(learning, decay())).toBe('ignored')
    fixture.ctx.advance(190 * DAY_MS)
    await runUpkeep(fixture.ctx)
    expect(await fixture.send(learning, decay())).toBe('ignored')
    expect((await fixture.current(learning)).tally.points).toBe(90)
    fixture.ctx.advance(4 * 365 * DAY_MS)
    await runUpkeep(fixture.ctx)
    expect((await fixture.current(learning)).end?.status).toBe('archived')
  })
})

it('an archived learning that is typed again in the browser counts no observation', async () => {
  const learning = await fixture.publish()
  await archiveLearning(fixture.ctx, fixture.reviewer, { ref: learning.id, reason: 'Outdated' })
  const again = addLearning(fixture.ctx, fixture.member, { ...learning.content, project: WEBSHOP })
  await expect(again).rejects.toThrow('Restore it')
  expect((await fixture.current(learning)).tally.observations).toBe(1)
})
