import { describe, expect, it } from 'vitest'
import { archive, revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { outcomeOf } from '@/lib/domain/proposals/outcome'
import { standingRejections } from '@/lib/domain/proposals/proposal'
import { listAudit } from '@/lib/server/audit/list'
import { getLearning } from '@/lib/server/learnings/detail'
import { editLearning } from '@/lib/server/learnings/edit'
import { freshFixture, type Shared } from '@/lib/server/learnings/testing/fixture'
import { BILLING, GUARD, SNAPSHOTS, UTC, UTC_AGAIN } from '@/lib/server/learnings/testing/samples'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { loadNotices } from '@/lib/server/proposals/notices'
import { decideProposals } from './bulk'
import { addComment } from './comments'
import { approveProposal, mergeProposal, rejectProposal } from './decide'
import { getProposal } from './detail'
import { listInbox } from './list'
import { listUnreadNotices, markNoticesRead } from './notices'
import { undoDecision } from './undo'

const fixture = freshFixture()

describe('a decision', () => {
  it('holds only for the text that the reviewer saw, whatever was counted meanwhile', async () => {
    const { ctx, reviewer } = fixture
    const learning = await fixture.share({ category: 'effectiveness' })
    const read = await fixture.open('publish')
    await fixture.send(
      learning,
      revise(learning, { ...learning.content, priority: 9 }, null, fixture.clock),
    )
    await expect(approveProposal(ctx, reviewer, read)).rejects.toThrow(
      'changed while you were reading',
    )

    const again = await fixture.open('publish')
    await fixture.send(learning, happened('shown', fixture.clock))
    await approveProposal(ctx, reviewer, again)
    expect(await fixture.current(learning)).toMatchObject({
      audience: 'team',
      tally: { points: 90 },
    })
    await expect(approveProposal(ctx, fixture.admin, again)).rejects.toThrow(
      'reviewer has already decided',
    )
    const { entries } = await listAudit(ctx, fixture.admin, { area: 'proposal' })
    expect(entries).toMatchObject([{ action: 'proposal.approved', detail: { seen: again.seen } }])
  })

  it('validates what the reviewer edits along with it', async () => {
    const learning = await fixture.share(UTC)
    await expect(fixture.approve('publish', { patch: { summary: 'UTC!' } })).rejects.toThrow(
      'too short',
    )
    await fixture.approve('publish', { patch: { topic: 'Dates' } })
    expect(await fixture.current(learning)).toMatchObject({
      audience: 'team',
      content: { topic: 'Dates' },
    })
    const [decided] = (await listInbox(fixture.ctx, fixture.member, { decided: true })).items
    expect(decided?.learning.content.topic).toBe(learning.content.topic)
    expect(decided?.proposed.content.topic).toBe('Dates')
  })

  it('needs a second person for a guard, unless the team has only one reviewer', async () => {
    const { ctx, reviewer } = fixture
    const hint = await fixture.share(UTC)
    const guard = await fixture.share({ ...GUARD, from: reviewer })
    const own = await fixture.open('publish', guard)
    expect(await getProposal(ctx, reviewer, own)).toMatchObject({
      may: { approve: false, reject: true },
      whyNot: { en: expect.stringContaining('another reviewer') },
    })
    const results = await decideProposals(ctx, reviewer, {
      items: [own, await fixture.open('publish', hint)],
      decision: 'approve',
    })
    expect(results.map(({ refused }) => refused !== null)).toEqual([true, false])
    await ctx.db.person.update({
      where: { id: fixture.admin.person.id },
      data: { deactivatedAt: ctx.now() },
    })
    await approveProposal(ctx, reviewer, own)
    expect((await fixture.current(guard)).audience).toBe('team')
  })

  it.each<[string, Shared, object]>([
    ['makes a guard of a hint', UTC, GUARD],
    ['rewords a guard', GUARD, { message: 'Use yarn.' }],
    ['rewords a global rule', { project: null }, { message: 'Use yarn.' }],
  ])('keeps the edit for another reviewer when one %s', async (_, fields, patch) => {
    const { ctx, reviewer, admin } = fixture
    const learning = await fixture.share(fields)
    const before = await fixture.open('publish')
    expect(await approveProposal(ctx, reviewer, { ...before, patch })).toBe('waiting')
    expect(await fixture.current(learning)).toEqual(learning)
    await expect(approveProposal(ctx, admin, before)).rejects.toMatchObject({ kind: 'stale' })
    await expect(fixture.approve('publish')).rejects.toThrow('another reviewer')
    await approveProposal(ctx, admin, await fixture.open('publish'))
    expect(await fixture.current(learning)).toMatchObject({ audience: 'team', content: patch })
  })

  it("shows a clash when the author changes the field of a reviewer's waiting edit", async () => {
    const guard = await fixture.share(GUARD)
    await fixture.approve('publish', { patch: { message: 'Use yarn.' } })
    await fixture.edit(guard, { message: 'Use pnpm.' })
    expect(
      await getProposal(fixture.ctx, fixture.admin, await fixture.open('publish')),
    ).toMatchObject({
      proposed: { content: { message: 'Use yarn.' } },
      clashes: [{ field: 'message', overwritten: 'Use pnpm.' }],
    })
  })

  it('files a guard under another topic at once, since its words stay', async () => {
    const guard = await fixture.share(GUARD)
    await fixture.approve('publish', { patch: { topic: 'Packages' } })
    expect((await fixture.current(guard)).audience).toBe('team')
  })

  it.each(['harden', 'edit'] as const)(
    "leaves it to another to %s a member's hint that the reviewer has reworded",
    async (kind) => {
      const { ctx, reviewer, admin } = fixture
      const hint = await fixture.share({ ...UTC, triggers: GUARD.triggers })
      await fixture.approve('publish', { patch: { message: 'Ask me first.' } })
      const reworded = await fixture.current(hint)
      if (kind === 'edit') await fixture.edit(reworded, { type: 'guard' })
      else await fixture.suggest(kind, reworded, { hardenTo: 'guard' })
      await expect(fixture.approve(kind, { keep: hint.id })).rejects.toThrow('another reviewer')

      // Approving is not writing, nor is taking that back.
      const item = { ...(await fixture.open(kind)), keep: hint.id }
      await approveProposal(ctx, admin, item)
      await undoDecision(ctx, reviewer, item)
      await expect(approveProposal(ctx, reviewer, item)).rejects.toThrow('another reviewer')
      expect(await approveProposal(ctx, admin, item)).toBe('approved')
    },
  )

  it('falls to the one who did not write last, where every reviewer has written', async () => {
    const { ctx, admin } = fixture
    const hint = await fixture.publish({ ...UTC, triggers: GUARD.triggers, from: fixture.reviewer })
    const patch = { message: 'Ask me first.' }
    await editLearning(ctx, admin, { ref: hint.id, baseRevisionId: hint.revisionId, patch })
    await fixture.suggest('harden', await fixture.current(hint), { hardenTo: 'hold' })
    await expect(approveProposal(ctx, admin, await fixture.open('harden'))).rejects.toThrow(
      'another',
    )
    await fixture.approve('harden')
    expect((await fixture.current(hint)).content.hold).toBe(true)
  })

  it('tells every author of a rejected group why, and leaves each their learning', async () => {
    const { ctx, reviewer } = fixture
    const first = await fixture.share(UTC)
    await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    const item = await fixture.open('publish')
    await expect(rejectProposal(ctx, reviewer, item)).rejects.toThrow('reason is missing')
    await rejectProposal(ctx, reviewer, { ...item, reason: 'Too general' })

    expect(await fixture.kinds()).toEqual([])
    expect(await fixture.current(first)).toMatchObject({
      audience: 'author',
      end: null,
      tally: { points: 90 },
    })
    for (const author of [fixture.member, fixture.colleague]) {
      const { items } = await listInbox(ctx, author, { decided: true })
      expect(items).toMatchObject([
        { learning: { origin: { authorId: author.person.id } }, others: [] },
      ])
      expect(
        await loadNotices(
          ctx,
          items.map(({ proposal }) => proposal.id),
        ),
      ).toMatchObject([
        {
          personId: author.person.id,
          learningId: items[0]?.learning.id,
          reason: 'Too general',
          by: 'reviewer',
        },
      ])
    }
  })

  it('tells its author in the browser, and keeps the reason in sight when they try again', async () => {
    const { ctx, reviewer, member } = fixture
    const learning = await fixture.share(UTC)
    await rejectProposal(ctx, reviewer, { ...(await fixture.open('publish')), reason: 'Too vague' })
    const notices = await listUnreadNotices(ctx, member)
    expect(notices).toMatchObject([{ slug: learning.slug, reason: 'Too vague', by: 'reviewer' }])
    const ids = notices.map(({ id }) => id)
    await markNoticesRead(ctx, fixture.colleague, { ids })
    expect(await listUnreadNotices(ctx, member)).toHaveLength(1)
    await markNoticesRead(ctx, member, { ids })
    expect(await listUnreadNotices(ctx, member)).toEqual([])

    await fixture.edit(learning, { topic: 'Dates' })
    const again = await fixture.open('publish')
    const onItsPage = async () =>
      standingRejections((await getLearning(ctx, member, { ref: learning.id })).proposals)
    for (const person of [member, fixture.admin])
      expect((await getProposal(ctx, person, again)).rejections).toMatchObject([
        { reason: 'Too vague' },
      ])
    expect(await onItsPage()).toMatchObject([{ reason: 'Too vague' }])
    await fixture.approve('publish')
    expect(await onItsPage()).toEqual([])
  })

  it('can be discussed by its proposer and the reviewers, and by nobody else', async () => {
    const { ctx } = fixture
    await fixture.share()
    const { id } = await fixture.open('publish')
    await addComment(ctx, fixture.member, { id, text: 'Ask jo@example.com' })
    await expect(addComment(ctx, fixture.colleague, { id, text: 'Me too' })).rejects.toMatchObject({
      kind: 'not_found',
    })
    const { comments, may } = await getProposal(ctx, fixture.member, { id })
    expect(comments).toMatchObject([
      { author: 'member', text: expect.stringContaining('[redacted') },
    ])
    expect(may).toEqual({ approve: false, edit: false, reject: false, undo: false })
  })
})

describe('duplicates', () => {
  it('are settled by one approval, in the wording that the reviewer picks', async () => {
    const first = await fixture.share(UTC)
    const second = await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    expect(await fixture.kinds()).toEqual(['publish'])
    await fixture.approve('publish', { keep: second.id })
    expect(await fixture.current(second)).toMatchObject({
      audience: 'team',
      aliases: [first.fingerprint],
      tally: { observations: 2 },
    })
    expect((await fixture.current(first)).end).toMatchObject({ supersededBy: second.id })
    expect(await fixture.kinds()).toEqual([])
  })

  it('are all published if the reviewer keeps both, and not asked about again', async () => {
    const both = [
      await fixture.share(UTC),
      await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop }),
    ]
    const { id } = await fixture.approve('publish', { keep: KEEP_BOTH })
    for (const each of both) {
      expect(await fixture.current(each)).toMatchObject({ audience: 'team', end: null })
      await fixture.edit(await fixture.current(each), { priority: 9 }, fixture.reviewer)
    }
    expect(await fixture.kinds()).toEqual([])
    for (const each of both)
      await fixture.edit(await fixture.current(each), { priority: 5 }, fixture.reviewer)
    await undoDecision(fixture.ctx, fixture.reviewer, { id })
    expect(await fixture.queue()).toMatchObject([{ others: [{ audience: 'author' }] }])
  })

  it("are not all published if one is the reviewer's own guard", async () => {
    await fixture.share(UTC)
    await fixture.share({ ...UTC_AGAIN, ...GUARD, from: fixture.reviewer })
    await expect(fixture.approve('publish', { keep: KEEP_BOTH })).rejects.toThrow(
      'another reviewer',
    )
  })

  it('are listed as merged for everyone concerned, with the learning that stays', async () => {
    const { ctx, reviewer } = fixture
    const target = await fixture.publish(SNAPSHOTS)
    await fixture.share(UTC)
    await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    ctx.advance(1000)
    await mergeProposal(ctx, reviewer, { ...(await fixture.open('publish')), into: target.id })
    for (const person of [reviewer, fixture.member, fixture.colleague]) {
      const [{ proposal, learning }] = (await listInbox(ctx, person, { decided: true })).items
      expect(outcomeOf(proposal, learning)).toBe('merged')
      expect((await getProposal(ctx, person, proposal)).successor?.id).toBe(target.id)
    }
    const { entries } = await listAudit(ctx, fixture.admin, { area: 'proposal' })
    expect(entries[0]?.action).toBe('proposal.merged')
  })

  it('get their own turn when the lead is withdrawn or says something else', async () => {
    const first = await fixture.share(UTC)
    const second = await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    await fixture.share({ ...UTC, from: fixture.admin })
    await fixture.send(first, archive('Never mind', fixture.clock))
    expect(await fixture.queue()).toMatchObject([{ learning: { id: second.id }, others: [{}] }])
    await fixture.send(
      second,
      revise(second, fixture.draft(SNAPSHOTS).content, null, fixture.clock),
      fixture.otherLaptop,
    )
    expect(await fixture.queue()).toMatchObject([{ others: [] }, { others: [] }])
  })

  it('of a published learning are offered for merging, and for publishing if they differ after all', async () => {
    const target = await fixture.publish(UTC)
    await fixture.share({ ...UTC_AGAIN, from: fixture.otherLaptop })
    expect(await fixture.kinds()).toEqual(['merge'])
    await rejectProposal(fixture.ctx, fixture.reviewer, await fixture.open('merge'))
    const item = await fixture.open('publish')
    expect((await getProposal(fixture.ctx, fixture.reviewer, item)).similar).toMatchObject([
      { learning: { id: target.id }, mergeable: true },
    ])
    await fixture.approve('publish')
    expect(await fixture.kinds()).toEqual([])
  })

  it('are merged only into a learning that reaches their project', async () => {
    const [elsewhere, near] = [
      await fixture.publish({ project: BILLING }),
      await fixture.publish(SNAPSHOTS),
    ]
    const copy = await fixture.share(UTC)
    const merge = async (into: string) =>
      mergeProposal(fixture.ctx, fixture.reviewer, { ...(await fixture.open('publish')), into })
    await expect(merge(elsewhere.id)).rejects.toThrow('does not apply everywhere')
    await merge(near.slug)
    expect(await fixture.current(copy)).toMatchObject({
      audience: 'author',
      end: { supersededBy: near.id },
    })
  })
})
