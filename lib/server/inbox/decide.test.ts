import { describe, expect, it } from 'vitest'
import { archive, revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { listAudit } from '@/lib/server/audit/list'
import { editLearning } from '@/lib/server/learnings/edit'
import { freshDesk, type Shared } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  GUARD,
  NO_SNAPSHOTS,
  SNAPSHOTS,
  UTC,
  UTC_AGAIN,
} from '@/lib/server/learnings/testing/samples'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import { loadNotices } from '@/lib/server/proposals/notices'
import { addComment } from './comments'
import { approveProposal, decideProposals, mergeProposal, rejectProposal } from './decide'
import { getProposal } from './detail'
import { listInbox } from './list'
import { undoDecision } from './undo'

const desk = freshDesk()

describe('a decision', () => {
  it('holds only for the text that the reviewer saw, whatever was counted meanwhile', async () => {
    const { ctx, reviewer } = desk
    const learning = await desk.share({ category: 'effectiveness' })
    const read = await desk.open('publish')
    await desk.send(
      learning,
      revise(learning, { ...learning.content, priority: 9 }, null, desk.clock),
    )
    await expect(approveProposal(ctx, reviewer, read)).rejects.toThrow(
      'changed while you were reading',
    )

    const again = await desk.open('publish')
    await desk.send(learning, happened('shown', desk.clock))
    await approveProposal(ctx, reviewer, again)
    expect(await desk.current(learning)).toMatchObject({ audience: 'team', tally: { points: 90 } })
    await expect(approveProposal(ctx, desk.admin, again)).rejects.toThrow(
      'reviewer has already decided',
    )
    const { entries } = await listAudit(ctx, desk.admin, { area: 'proposal' })
    expect(entries).toMatchObject([{ action: 'proposal.approved', detail: { seen: again.seen } }])
  })

  it('validates what the reviewer edits along with it', async () => {
    const learning = await desk.share(UTC)
    await expect(desk.approve('publish', { patch: { summary: 'UTC!' } })).rejects.toThrow(
      'too short',
    )
    await desk.approve('publish', { patch: { topic: 'Dates' } })
    expect(await desk.current(learning)).toMatchObject({
      audience: 'team',
      content: { topic: 'Dates' },
    })
    const [decided] = (await listInbox(desk.ctx, desk.member, { decided: true })).items
    expect(decided?.learning.content.topic).toBe(learning.content.topic)
    expect(decided?.proposed.content.topic).toBe('Dates')
  })

  it('needs a second person for a guard, unless the team has only one reviewer', async () => {
    const { ctx, reviewer } = desk
    const hint = await desk.share(UTC)
    const guard = await desk.share({ ...GUARD, from: reviewer })
    const own = await desk.open('publish', guard)
    expect(await getProposal(ctx, reviewer, own)).toMatchObject({
      may: { approve: false, reject: true },
      whyNot: { en: expect.stringContaining('another reviewer') },
    })
    const results = await decideProposals(ctx, reviewer, {
      items: [own, await desk.open('publish', hint)],
      decision: 'approve',
    })
    expect(results.map(({ refused }) => refused !== null)).toEqual([true, false])
    await ctx.db.person.update({
      where: { id: desk.admin.person.id },
      data: { deactivatedAt: ctx.now() },
    })
    await approveProposal(ctx, reviewer, own)
    expect((await desk.current(guard)).audience).toBe('team')
  })

  it.each<[string, Shared, object]>([
    ['makes a guard of a hint', UTC, GUARD],
    ['rewords a guard', GUARD, { message: 'Use yarn.' }],
    ['rewords a global rule', { project: null }, { message: 'Use yarn.' }],
  ])('keeps the edit for another reviewer when one %s', async (_, fields, patch) => {
    const { ctx, reviewer, admin } = desk
    const learning = await desk.share(fields)
    const before = await desk.open('publish')
    expect(await approveProposal(ctx, reviewer, { ...before, patch })).toBe('waiting')
    expect(await desk.current(learning)).toEqual(learning)
    await expect(approveProposal(ctx, admin, before)).rejects.toMatchObject({ kind: 'stale' })
    await expect(desk.approve('publish')).rejects.toThrow('another reviewer')
    await approveProposal(ctx, admin, await desk.open('publish'))
    expect(await desk.current(learning)).toMatchObject({ audience: 'team', content: patch })
  })

  it("lets the author's newer text take the place of a reviewer's waiting edit", async () => {
    const guard = await desk.share(GUARD)
    await desk.approve('publish', { patch: { message: 'Use yarn.' } })
    await desk.edit(guard, { message: 'Use pnpm.' })
    await desk.approve('publish')
    expect((await desk.current(guard)).content.message).toBe('Use pnpm.')
  })

  it('files a guard under another topic at once, since its words stay', async () => {
    const guard = await desk.share(GUARD)
    await desk.approve('publish', { patch: { topic: 'Packages' } })
    expect((await desk.current(guard)).audience).toBe('team')
  })

  it.each(['harden', 'promote', 'edit'] as const)(
    "leaves it to another to %s a member's hint that the reviewer has reworded",
    async (kind) => {
      const { ctx, reviewer, admin } = desk
      const hint = await desk.share({ ...UTC, triggers: GUARD.triggers })
      await desk.approve('publish', { patch: { message: 'Ask me first.' } })
      const reworded = await desk.current(hint)
      if (kind === 'promote') await desk.publish({ ...UTC_AGAIN, project: BILLING })
      else if (kind === 'edit') await desk.edit(reworded, { type: 'guard' })
      else await desk.suggest(kind, reworded, { hardenTo: 'guard' })
      await expect(desk.approve(kind, { keep: hint.id })).rejects.toThrow('another reviewer')

      // Approving is not writing, nor is taking that back.
      const item = { ...(await desk.open(kind)), keep: hint.id }
      await approveProposal(ctx, admin, item)
      await undoDecision(ctx, reviewer, item)
      await expect(approveProposal(ctx, reviewer, item)).rejects.toThrow('another reviewer')
      expect(await approveProposal(ctx, admin, item)).toBe('approved')
    },
  )

  it('falls to the one who did not write last, where every reviewer has written', async () => {
    const { ctx, admin } = desk
    const hint = await desk.publish({ ...UTC, triggers: GUARD.triggers, from: desk.reviewer })
    const patch = { message: 'Ask me first.' }
    await editLearning(ctx, admin, { ref: hint.id, baseRevisionId: hint.revisionId, patch })
    await desk.suggest('harden', await desk.current(hint), { hardenTo: 'hold' })
    await expect(approveProposal(ctx, admin, await desk.open('harden'))).rejects.toThrow('another')
    await desk.approve('harden')
    expect((await desk.current(hint)).content.hold).toBe(true)
  })

  it('tells every author of a rejected group why, and leaves each their learning', async () => {
    const { ctx, reviewer } = desk
    const first = await desk.share(UTC)
    await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    const item = await desk.open('publish')
    await expect(rejectProposal(ctx, reviewer, item)).rejects.toThrow('reason is missing')
    await rejectProposal(ctx, reviewer, { ...item, reason: 'Too general' })

    expect(await desk.kinds()).toEqual([])
    expect(await desk.current(first)).toMatchObject({
      audience: 'author',
      end: null,
      tally: { points: 90 },
    })
    for (const author of [desk.member, desk.colleague]) {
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

  it('can be discussed by its proposer and the reviewers, and by nobody else', async () => {
    const { ctx } = desk
    await desk.share()
    const { id } = await desk.open('publish')
    await addComment(ctx, desk.member, { id, text: 'Ask jo@example.com' })
    await expect(addComment(ctx, desk.colleague, { id, text: 'Me too' })).rejects.toMatchObject({
      kind: 'not_found',
    })
    const { comments, may } = await getProposal(ctx, desk.member, { id })
    expect(comments).toMatchObject([
      { author: 'member', text: expect.stringContaining('[redacted') },
    ])
    expect(may).toEqual({ approve: false, edit: false, reject: false, undo: false })
  })
})

describe('duplicates', () => {
  it('are settled by one approval, in the wording that the reviewer picks', async () => {
    const first = await desk.share(UTC)
    const second = await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    expect(await desk.kinds()).toEqual(['publish'])
    await desk.approve('publish', { keep: second.id })
    expect(await desk.current(second)).toMatchObject({
      audience: 'team',
      aliases: [first.fingerprint],
      tally: { observations: 2 },
    })
    expect((await desk.current(first)).end).toMatchObject({ supersededBy: second.id })
    expect(await desk.kinds()).toEqual([])
  })

  it('get their own turn when the lead is withdrawn or says something else', async () => {
    const first = await desk.share(UTC)
    const second = await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    await desk.share({ ...UTC, from: desk.admin })
    await desk.send(first, archive('Never mind', desk.clock))
    expect(await desk.queue()).toMatchObject([{ learning: { id: second.id }, others: [{}] }])
    await desk.send(
      second,
      revise(second, desk.draft(SNAPSHOTS).content, null, desk.clock),
      desk.otherLaptop,
    )
    expect(await desk.queue()).toMatchObject([{ others: [] }, { others: [] }])
  })

  it('of a published learning are offered for merging, and for publishing if they differ after all', async () => {
    const target = await desk.publish(UTC)
    await desk.share({ ...UTC_AGAIN, from: desk.otherLaptop })
    expect(await desk.kinds()).toEqual(['merge'])
    await rejectProposal(desk.ctx, desk.reviewer, await desk.open('merge'))
    const item = await desk.open('publish')
    expect((await getProposal(desk.ctx, desk.reviewer, item)).similar).toMatchObject([
      { learning: { id: target.id }, mergeable: true },
    ])
    await desk.approve('publish')
    expect(await desk.kinds()).toEqual([])
  })

  it('are merged only into a learning that reaches their project', async () => {
    const [elsewhere, near] = [
      await desk.publish({ project: BILLING }),
      await desk.publish(SNAPSHOTS),
    ]
    const copy = await desk.share(UTC)
    const merge = async (into: string) =>
      mergeProposal(desk.ctx, desk.reviewer, { ...(await desk.open('publish')), into })
    await expect(merge(elsewhere.id)).rejects.toThrow('does not apply everywhere')
    await merge(near.slug)
    expect(await desk.current(copy)).toMatchObject({
      audience: 'author',
      end: { supersededBy: near.id },
    })
  })
})

describe('opposite rules', () => {
  it('come first, are never merged, and wait for a choice', async () => {
    const old = await desk.publish(SNAPSHOTS)
    const newer = await desk.share({ ...NO_SNAPSHOTS, from: desk.otherLaptop })
    expect(await desk.kinds()).toEqual(['conflict', 'publish'])
    expect([newer.conflictsWith, (await desk.current(old)).conflictsWith]).toEqual([
      [old.id],
      [newer.id],
    ])
    await expect(desk.approve('conflict')).rejects.toThrow('Choose the one that stays')
    const { id } = await desk.approve('conflict', { keep: newer.id })
    expect((await desk.current(old)).end?.status).toBe('archived')
    expect(await loadNotices(desk.ctx, [id])).toMatchObject([{ personId: desk.member.person.id }])
    expect(await desk.kinds()).toEqual(['publish'])
  })

  it('are not asked about again once both are kept', async () => {
    await desk.publish(SNAPSHOTS)
    const newer = await desk.share(NO_SNAPSHOTS)
    await desk.approve('conflict', { keep: KEEP_BOTH })
    await desk.approve('publish')
    expect([await desk.kinds(), (await desk.current(newer)).conflictsWith]).toEqual([[], []])
  })

  it('in two projects are neither a conflict nor a candidate for promotion', async () => {
    await desk.publish(SNAPSHOTS)
    await desk.publish({ ...NO_SNAPSHOTS, project: BILLING })
    expect(await desk.kinds()).toEqual([])
  })
})
