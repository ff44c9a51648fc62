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
import { freshDesk } from './testing/fixture'
import { BILLING, english, GUARD, UTC, WEBSHOP } from './testing/samples'
import { runUpkeep } from './upkeep'

const { type, triggers } = sampleContent(GUARD)
const guarding = { type, triggers }

const desk = freshDesk()

const trustAuthors = () => changeSetting(desk.ctx, CONSOLE, { key: 'publish', value: 'author' })
const edit = (learning: Learning, fields: Partial<Content>): Change[] =>
  revise(learning, { ...learning.content, ...fields }, null, desk.clock)
const moveTo = (project: string | null): Change => ({
  kind: 'move',
  project,
  at: desk.ctx.now().toISOString(),
})

describe('a learning from a laptop', () => {
  it('is believed in neither audience, author, votes, times nor redaction', async () => {
    const sent = desk.draft()
    const future = '2031-01-01T00:00:00.000Z'
    await desk.submit({
      ...sent,
      audience: 'team',
      createdAt: future,
      content: { ...sent.content, message: 'Ask jo@example.com first.' },
      origin: { ...sent.origin, author: 'admin', authorId: desk.admin.person.id },
      tally: {
        ...sent.tally,
        lastSeen: future,
        verdicts: { [`rejected:${desk.reviewer.person.id}:x`]: 0 },
      },
    })
    const { learning, revisions } = await getLearning(desk.ctx, desk.member, { ref: sent.id })
    const now = desk.ctx.now().toISOString()
    expect(learning).toMatchObject({ audience: 'author', createdAt: now, tally: { lastSeen: now } })
    expect(learning.origin).toMatchObject({ author: 'member', authorId: desk.member.person.id })
    expect(learning.tally.verdicts).toEqual({})
    expect(JSON.stringify([learning, revisions])).not.toContain('jo@example.com')
    expect(await desk.kinds()).toEqual(['publish'])
  })

  it('is refused with hidden characters, and kept with text that only needs tidying', async () => {
    await expect(desk.share({ topic: 'Git\u202e' })).rejects.toThrow('U+202E')
    expect((await desk.share(english('Too short', ''))).content.text.en?.rule).toBe('Too short')
  })

  it('is stored once, whether it comes again by id or by fingerprint', async () => {
    const first = await desk.publish()
    expect(await desk.submit(first)).toEqual({ outcome: 'known', learningId: first.id })
    expect(await desk.submit(desk.draft(), desk.otherLaptop)).toEqual({
      outcome: 'duplicate',
      learningId: first.id,
    })
    await desk.send(first, edit(first, { topic: 'Packages' }))
    await desk.approve('edit')
    expect((await desk.submit(desk.draft(), desk.otherLaptop)).outcome).toBe('duplicate')
    expect((await desk.current(first)).tally.observations).toBe(1)
  })

  it('gets a slug of its own, and 0.90 once, when another project has the same rule', async () => {
    const first = await desk.share({ ...UTC, category: 'effectiveness' })
    const second = await desk.share({ ...UTC, category: 'effectiveness', project: BILLING })
    expect(second.slug).toMatch(new RegExp(`^${first.slug}-\\w{4}$`))
    expect([first, await desk.current(first), second].map(({ tally }) => tally.points)).toEqual([
      70, 90, 90,
    ])
    await desk.send(first, happened('failed', desk.clock))
    await desk.share({ ...UTC, project: 'third' })
    expect((await desk.current(first)).tally.points).toBe(72)
    expect((await desk.open('promote')).others).toHaveLength(2)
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
      const from = await testDevice(desk.ctx, desk.admin)
      const hint = await desk.share({ ...UTC, from })
      expect(hint.audience).toBe('team')
      expect(
        await desk.send(hint, project === null ? moveTo(null) : edit(hint, fields), from),
      ).toBe('proposed')
      expect(await desk.current(hint)).toEqual(hint)
      expect((await desk.share({ ...fields, project, from })).audience).toBe('author')
    },
  )

  it('the author edits, archives and withdraws a hint at once, and a colleague only proposes', async () => {
    const hint = await desk.share()
    const asked = [...edit(hint, { priority: 9 }), archive('Old', desk.clock)]
    expect(await desk.send(hint, asked, desk.otherLaptop)).toBe('proposed,proposed')
    expect(
      await desk.send(hint, [
        ...edit(hint, { priority: 2 }),
        archive('Old', desk.clock),
        restore(desk.clock),
      ]),
    ).toBe('applied,applied,applied')
    await desk.send(hint, rejectAsAuthor(await desk.current(hint), 'Wrong after all', desk.clock))
    expect(await desk.current(hint)).toMatchObject({ audience: 'author', verdict: 'rejected' })
  })

  it('a published guard is not weakened, rejected or sunk by its author', async () => {
    const guard = await desk.publish(GUARD)
    const at = desk.ctx.now().toISOString()
    expect(await desk.send(guard, edit(guard, { type: 'hint' }))).toBe('proposed')
    expect(await desk.send(guard, { kind: 'verdict', verdict: 'pending', reason: null, at })).toBe(
      'ignored',
    )
    expect(await desk.send(guard, { kind: 'verdict', verdict: 'rejected', reason: 'No', at })).toBe(
      'proposed',
    )
    await desk.send(guard, happened('failed', desk.clock, { points: 100 }))
    expect(await desk.current(guard)).toMatchObject({
      verdict: 'approved',
      end: null,
      tally: { points: 82 },
    })
  })
})

describe('a change from a laptop', () => {
  it('leaves a published guard in force however often it is said to fail, and asks once', async () => {
    const guard = await desk.publish(GUARD)
    const failed = (times: number) => happened('failed', desk.clock, { times })
    await desk.send(guard, failed(2), desk.otherLaptop)
    expect([(await desk.current(guard)).tally.points, await desk.kinds()]).toEqual([64, []])
    const rejected = happened('rejected', desk.clock, { revisionId: guard.revisionId })
    await desk.send(guard, [failed(1), failed(20), rejected], desk.otherLaptop)
    expect(await desk.current(guard)).toMatchObject({
      end: null,
      tally: { points: 50, failed: 23 },
    })
    expect(await desk.queue()).toMatchObject([
      { proposal: { kind: 'retire', evidence: { cause: 'failed' } } },
    ])
  })

  it.each(['failed', 'rejected'] as const)(
    'brings a published hint to the inbox when "%s" archives it',
    async (kind) => {
      const hint = await desk.publish()
      const last = happened(kind, desk.clock, { revisionId: hint.revisionId })
      await desk.send(hint, [happened('failed', desk.clock, { times: 5 }), last], desk.otherLaptop)
      expect((await desk.current(hint)).end?.status).toBe('archived')
      await desk.approve('restore')
      expect((await desk.current(hint)).end).toBeNull()
    },
  )

  it('does not bring purged text back into another learning, nor does an approval', async () => {
    const [leaked, other] = [await desk.publish(), await desk.publish(UTC)]
    await purgeLearning(desk.ctx, desk.admin, { ref: leaked.id })
    await expect(desk.send(other, edit(other, leaked.content))).rejects.toThrow('purged')
    await desk.send(other, edit(other, { priority: 9 }))
    const { language, text, topic } = leaked.content
    const patch = { language, text, topic }
    await expect(desk.approve('edit', { patch })).rejects.toThrow('purged')
  })

  it("keeps the credentials in a repository's address out of the project's name", async () => {
    const address = (name: string) => `https://ci:made-up@example.com/acme/${name}.git`
    const learning = await desk.share({ project: 'webshop' })
    await desk.send(learning, moveTo(address('billing')))
    expect((await desk.current(learning)).project).toBe(BILLING)
    const sent = { ...desk.draft(UTC), project: address('webshop') }
    await desk.submit(sent)
    expect((await desk.current(sent)).project).toBe(WEBSHOP)
  })

  it("adds aliases only to what is its sender's to change, also by way of a twin", async () => {
    const alias: Change = { kind: 'alias', fingerprints: [desk.draft(UTC).fingerprint] }
    const published = await desk.publish()
    expect(await desk.send(published, alias, desk.otherLaptop)).toBe('ignored')
    expect(await desk.send(published, alias)).toBe('ignored')
    const twin = { ...desk.draft(), aliases: alias.fingerprints }
    expect((await desk.submit(twin, desk.otherLaptop)).outcome).toBe('duplicate')
    expect((await desk.current(published)).aliases).toEqual([])

    const waiting = await desk.share(UTC)
    expect(await desk.send(waiting, { kind: 'alias', fingerprints: ['0ld'] })).toBe('applied')
  })

  it('does not reach what its sender cannot see', async () => {
    const waiting = await desk.share()
    await expect(
      desk.send(waiting, archive('Mine now', desk.clock), desk.otherLaptop),
    ).rejects.toMatchObject({ kind: 'not_found' })
  })

  it("counts a vote as its sender's, once, and only on a real revision", async () => {
    const learning = await desk.publish({ category: 'effectiveness' })
    const vote = (person: string, revisionId = learning.revisionId) =>
      happened('rejected', desk.clock, { person, revisionId })
    const votes = [vote(desk.admin.person.id), vote('author'), vote('x', desk.clock.newId())]
    expect(await desk.send(learning, votes, desk.otherLaptop)).toBe('applied,ignored,ignored')
    expect(await desk.send(learning, approveAsAuthor(learning, desk.clock))).toBe('ignored,ignored')
    const { verdicts } = (await desk.current(learning)).tally
    expect(verdicts[`rejected:${desk.colleague.person.id}:${learning.revisionId}`]).toBe(-10)
  })

  it('keeps both texts when its base is stale, and continues its own waiting edit', async () => {
    const learning = await desk.publish()
    const first = edit(learning, { priority: 7 })
    const [{ revision }] = first as [Extract<Change, { kind: 'revise' }>]
    const second = edit(
      { ...learning, revisionId: revision.id, content: revision.content },
      { topic: 'pnpm' },
    )
    expect(await desk.send(learning, [...first, ...second, ...second])).toBe(
      'proposed,proposed,ignored',
    )
    expect((await desk.approve('edit')).proposed.content).toMatchObject({
      priority: 7,
      topic: 'pnpm',
    })

    expect(await desk.send(learning, edit(learning, { priority: 1 }), desk.otherLaptop)).toBe(
      'conflict',
    )
    const shown = await getProposal(desk.ctx, desk.reviewer, await desk.open('edit-conflict'))
    expect(
      [shown.base, shown.learning.content, shown.proposed.content].map((it) => it?.priority),
    ).toEqual([5, 7, 1])
  })

  it('takes a withdrawn learning out of the inbox, and offers it again when it is back', async () => {
    const learning = await desk.share()
    await desk.send(learning, archive('By mistake', desk.clock))
    expect(await desk.kinds()).toEqual([])
    await desk.send(learning, restore(desk.clock))
    expect(await desk.kinds()).toEqual(['publish'])
  })

  it('adds its counts to the day, the project and the topic, and moves the feed', async () => {
    const learning = await desk.publish()
    const [rules, head] = [await lastRuleChanges(desk.ctx, [WEBSHOP]), await feedHead(desk.ctx)]
    const ahead = testClock('2027-03-02T09:00:00.000Z')
    await desk.send(learning, [
      happened('shown', ahead, { tokens: 90, times: 3 }),
      happened('blocked', desk.clock),
    ])
    const day = { day: '2026-03-02', learned: 1, shown: 3, blocked: 1, tokens: 90 }
    const counts = (input: object) =>
      listDailyCounts(desk.ctx, desk.member, { since: '2026-01-01', ...input })
    expect(await counts({})).toMatchObject([day])
    expect(await counts({ project: WEBSHOP, topic: 'Node' })).toMatchObject([day])
    expect(await counts({ project: BILLING })).toEqual([])
    expect(await feedHead(desk.ctx)).toBeGreaterThan(head)
    expect(await lastRuleChanges(desk.ctx, [WEBSHOP])).toEqual(rules)
  })

  it("decays by the server's clock alone, once for each idle period", async () => {
    const learning = await desk.publish()
    const decay = () => happened('decayed', testClock('2026-09-03T00:00:00.000Z'))
    expect(await desk.send(learning, decay())).toBe('ignored')
    desk.ctx.advance(190 * DAY_MS)
    await runUpkeep(desk.ctx)
    expect(await desk.send(learning, decay())).toBe('ignored')
    expect((await desk.current(learning)).tally.points).toBe(90)
    desk.ctx.advance(4 * 365 * DAY_MS)
    await runUpkeep(desk.ctx)
    expect((await desk.current(learning)).end?.status).toBe('archived')
  })
})

it('an archived learning that is typed again in the browser counts no observation', async () => {
  const learning = await desk.publish()
  await archiveLearning(desk.ctx, desk.reviewer, { ref: learning.id, reason: 'Outdated' })
  const again = addLearning(desk.ctx, desk.member, { ...learning.content, project: WEBSHOP })
  await expect(again).rejects.toThrow('Restore it')
  expect((await desk.current(learning)).tally.observations).toBe(1)
})
