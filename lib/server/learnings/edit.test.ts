import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import type { Actor } from '@/lib/server/access/actor'
import { listAudit } from '@/lib/server/audit/list'
import { addComment } from '@/lib/server/inbox/comments'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { checkLearning, testTriggers } from './check'
import { getLearning } from './detail'
import { addLearning, editLearning, restoreRevision } from './edit'
import { archiveLearning, graduateLearning, restoreLearning } from './lifecycle'
import { freshFixture } from './testing/fixture'
import { BILLING, english, GUARD, UTC, WEBSHOP } from './testing/samples'

const fixture = freshFixture()

const edit = (actor: Actor, { id, revisionId }: Learning, patch: unknown) =>
  editLearning(fixture.ctx, actor, { ref: id, baseRevisionId: revisionId, patch })

describe('writing in the browser', () => {
  it('validates, names a duplicate and counts it as an observation', async () => {
    const input = { text: PNPM_TEXT, project: WEBSHOP }
    const add = (fields: object) =>
      addLearning(fixture.ctx, fixture.member, { ...input, ...fields })
    await expect(add({ project: undefined })).rejects.toThrow('project is missing')
    await expect(add(english('Short', 'Short'))).rejects.toThrow('too short')
    const { outcome, learning } = await add({
      project: 'https://jo:secret@example.com/Acme/webshop.git',
    })
    expect(learning.project).toBe(WEBSHOP)
    expect([outcome, learning.verdict, learning.tally.points]).toEqual([
      'proposed',
      'approved',
      100,
    ])
    await expect(add({ topic: 'Other' })).rejects.toThrow(learning.slug)
    expect((await fixture.current(learning)).tally.observations).toBe(2)
  })

  it('gives live feedback without storing anything', async () => {
    const existing = await fixture.publish()
    const check = (input: unknown, ref?: string) =>
      checkLearning(fixture.ctx, fixture.colleague, { input, ref })
    expect(
      await check({ text: PNPM_TEXT, project: WEBSHOP, message: 'Ask jo@example.com' }),
    ).toMatchObject({
      problems: [],
      duplicate: { id: existing.id },
      redacted: [expect.stringContaining('[redacted]')],
    })
    expect(await check({ triggers: { commandPatterns: ['npm ('] } }, existing.slug)).toMatchObject({
      problems: [{ field: 'triggers.commandPatterns' }],
      duplicate: null,
    })
    expect((await check({ priority: 11 }, existing.slug)).problems[0]?.sentence.en).toContain(
      'priority',
    )
    const samples = ['sudo npm install', 'echo "npm install"']
    const tested = await testTriggers(fixture.ctx, fixture.member, {
      triggers: GUARD.triggers,
      samples,
    })
    expect(tested.map(({ fires }) => fires)).toEqual([true, false])
    expect(await fixture.current(existing)).toEqual(existing)
  })

  it("applies a reviewer's edit, marks the other language, and restores a revision", async () => {
    const first = await fixture.publish()
    const rule = 'Pakete hier ausschließlich mit pnpm verwalten.'
    const { learning } = await edit(fixture.reviewer, first, { text: { de: { rule } } })
    expect(learning).toMatchObject({ fingerprint: first.fingerprint, content: { outdated: 'en' } })
    const input = {
      ref: first.id,
      baseRevisionId: learning.revisionId,
      revisionId: first.revisionId,
    }
    expect((await restoreRevision(fixture.ctx, fixture.reviewer, input)).learning.content).toEqual(
      first.content,
    )
    const { revisions } = await getLearning(fixture.ctx, fixture.colleague, { ref: first.slug })
    expect(revisions.map(({ author }) => author)).toEqual(['member', 'reviewer', 'reviewer'])
  })

  it("turns a member's edit, a stale one and a reviewer's edit of a guard into proposals", async () => {
    const hint = await fixture.publish(UTC)
    expect((await edit(fixture.member, hint, { priority: 3 })).outcome).toBe('proposed')
    expect((await edit(fixture.reviewer, hint, { priority: 4 })).outcome).toBe('applied')
    expect((await edit(fixture.admin, hint, { priority: 6 })).outcome).toBe('conflict')
    expect(
      (await edit(fixture.reviewer, await fixture.current(hint), { project: null })).outcome,
    ).toBe('proposed')
    expect(
      (await edit(fixture.reviewer, await fixture.publish(GUARD), { priority: 9 })).outcome,
    ).toBe('proposed')
    expect((await fixture.kinds()).sort()).toEqual([
      'edit',
      'edit',
      'edit-conflict',
      'edit-conflict',
    ])
  })

  it('lets a reviewer archive, restore and graduate, with a line in the audit log for each', async () => {
    const { ctx, reviewer } = fixture
    const ref = (await fixture.publish()).id
    await expect(archiveLearning(ctx, reviewer, { ref, reason: ' ' })).rejects.toThrow(
      'reason is missing',
    )
    await archiveLearning(ctx, reviewer, { ref, reason: 'Old' })
    expect((await getLearning(ctx, fixture.member, { ref })).may).toMatchObject({
      edit: null,
      restore: 'propose',
    })
    await restoreLearning(ctx, reviewer, { ref })
    const { learning } = await graduateLearning(ctx, reviewer, { ref, target: 'install' })
    expect(learning.end).toMatchObject({ status: 'graduated', target: 'install' })
    const { entries } = await listAudit(ctx, fixture.admin, { area: 'learning' })
    expect(entries.map(({ action }) => action)).toEqual([
      'learning.graduated',
      'learning.restored',
      'learning.archived',
    ])
  })
})

describe('a purge', () => {
  const SECRET = 'zebrakennwort'
  const leak = {
    ...english(
      `Sign in to the staging host with ${SECRET}.`,
      `The agent did not know ${SECRET} at all.`,
    ),
    topic: SECRET,
    tags: [SECRET],
  }

  it.skipIf(process.env.TEST_DATABASE_URL)(
    'leaves the text nowhere in the files, and keeps it from coming back',
    async () => {
      const { ctx, admin, reviewer } = fixture
      const folder = dirname(ctx.location.file ?? '')
      const onDisk = () =>
        readdirSync(folder)
          .map((name) => readFileSync(join(folder, name), 'latin1'))
          .join()
      const bystander = await fixture.publish(UTC)
      const leaked = await fixture.share(leak)
      await fixture.share({ ...leak, from: fixture.otherLaptop })
      await addComment(ctx, reviewer, {
        ...(await fixture.open('publish')),
        text: `Is ${SECRET} real?`,
      })
      await fixture.approve('publish')
      await fixture.send(leaked, happened('shown', fixture.clock))
      await edit(fixture.colleague, await fixture.current(leaked), { message: `Use ${SECRET}` })
      await rejectProposal(ctx, reviewer, {
        ...(await fixture.open('edit')),
        reason: `Not ${SECRET}`,
      })
      await edit(reviewer, await fixture.current(leaked), { topic: 'Staging' })
      expect(onDisk()).toContain(SECRET)

      expect(await purgeLearning(ctx, admin, { ref: leaked.slug })).toEqual({ count: 2, alike: [] })
      // An index stores a word without the letters that it shares with the one before.
      for (const trace of [SECRET.slice(3), Buffer.from(SECRET.slice(3)).toString('hex')]) {
        expect(onDisk().includes(trace), trace).toBe(false)
      }
      expect((await fixture.submit(leaked)).outcome).toBe('purged')
      expect((await fixture.submit(fixture.draft({ ...leak, project: BILLING }))).outcome).toBe(
        'purged',
      )
      expect(await fixture.send(leaked, happened('shown', fixture.clock))).toBe('ignored')
      expect(await fixture.current(bystander)).toEqual(bystander)
    },
  )

  it('names the learnings with the same text that it kept, and frees a grouped duplicate', async () => {
    const leaked = await fixture.share(leak)
    const match = await fixture.share({ ...leak, from: fixture.otherLaptop })
    const { alike } = await purgeLearning(fixture.ctx, fixture.admin, { ref: leaked.id })
    expect(alike.map(({ id }) => id)).toEqual([match.id])
    expect((await fixture.open('publish')).learning.id).toBe(match.id)
  })
})
