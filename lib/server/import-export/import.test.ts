import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import { purgedRefusal } from '@/lib/domain/learning/purged'
import { DAY_MS, MINUTE_MS } from '@/lib/domain/time'
import { ownJson } from '@/lib/formats/lehrgeld/json'
import { fixture, makeDatabase } from '@/lib/formats/testing/files'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { listLearnings } from '@/lib/server/learnings/list'
import { expectConsistent } from '@/lib/server/learnings/testing/consistency'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  english,
  GUARD,
  UTC,
  UTC_AGAIN,
  WEBSHOP,
} from '@/lib/server/learnings/testing/samples'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { installation } from '@/lib/server/runtime/installation'
import { scratchFolder } from '@/lib/server/testing/scratch'
import { confirmImport, discardImport, findOpenImport, getImport } from './imports'
import { resumeImports } from './resume'
import { download, importFiles, manyRules, preview } from './testing/files'
import { ROWS_PER_TURN } from './turns'

const CSV = { 'rules.csv': fixture('learnings.csv') }

async function team(policy?: 'author') {
  const made = await testFixture(policy)
  onTestFinished(made.ctx.close)
  const all = async (actor = made.member) =>
    (await listLearnings(made.ctx, actor, { filters: { status: 'all' } })).learnings
  return { ...made, all }
}

function exported(...learnings: Learning[]) {
  const entries = learnings.map((learning) => ({
    learning,
    revisions: [firstRevision(learning)],
    steps: [],
  }))
  return { 'export.json': [...ownJson(entries)].join('') }
}

it('changes nothing before the confirmation, and adds nothing the second time', async () => {
  const { ctx, member, reviewer, all, kinds } = await team()
  expect((await preview(ctx, member, CSV)).counts).toMatchObject({ new: 3 })
  expect(await all()).toEqual([])

  expect(await importFiles(ctx, member, CSV)).toEqual({
    new: 3,
    changed: 0,
    known: 0,
    refused: 0,
    removed: 0,
    skipped: 0,
  })
  expect(await kinds()).toEqual(['publish', 'publish', 'publish'])
  expect((await all()).map(({ tally }) => tally.points).sort()).toEqual([60, 75, 85])
  for (const actor of [member, reviewer]) {
    expect(await importFiles(ctx, actor, CSV)).toMatchObject({ new: 0, known: 3 })
  }
  await resumeImports(ctx)
  expect(await ctx.db.importRow.count()).toBe(0)
  await expectConsistent(ctx)
})

it('believes neither the audience, the author nor the verdicts of a file', async () => {
  const { ctx, member, reviewer, draft, all } = await team()
  const honest = draft()
  const forged: Learning = {
    ...honest,
    audience: 'team',
    origin: { ...honest.origin, author: 'reviewer', authorId: reviewer.person.id },
    tally: { ...honest.tally, verdicts: { [`${honest.revisionId}:${reviewer.person.id}`]: 20 } },
  }
  await importFiles(ctx, member, exported(forged))
  const [stored] = await all()
  expect(stored).toMatchObject({
    audience: 'author',
    origin: { author: 'member', authorId: member.person.id },
  })
  expect(stored?.tally.verdicts).toEqual({})
})

it('publishes hints at once under the policy "author", but no guard and no global rule', async () => {
  const { ctx, member, draft, kinds } = await team('author')
  const file = exported(
    draft(UTC),
    draft(GUARD),
    draft({
      ...english('Name branches after tickets.', 'Nobody knew what it was for.'),
      project: null,
    }),
  )
  const { rows } = await preview(ctx, member, file)
  expect(rows.map(({ summary }) => summary?.atOnce)).toEqual([true, false, false])
  await importFiles(ctx, member, file)
  expect(await kinds()).toEqual(['publish', 'publish'])
})

it("only proposes a change to a published learning, even from a reviewer's file, and only once", async () => {
  const { ctx, reviewer, publish, current, kinds, open } = await team()
  const published = await publish(UTC)
  const text = (await download(ctx, reviewer, { format: 'lehrgeld' })).replace(
    'in UTC.',
    'in local time.',
  )
  const file = { 'edited.json': text }
  expect(await importFiles(ctx, reviewer, file)).toMatchObject({ changed: 1 })
  expect(await current(published)).toEqual(published)
  expect(await kinds()).toEqual(['edit'])

  await rejectProposal(ctx, reviewer, { ...(await open('edit')), reason: 'No.' })
  expect(await importFiles(ctx, reviewer, file)).toMatchObject({ changed: 0, known: 1 })
})

it('knows what arrived by sync, and leaves ended learnings ended', async () => {
  const { ctx, member, reviewer, draft, publish, all, kinds } = await team()
  const archived = await publish(UTC)
  await archiveLearning(ctx, reviewer, { ref: archived.id, reason: 'Old' })
  const end = { status: 'archived', at: archived.createdAt, reason: 'Gone' } as const
  const counts = await importFiles(ctx, member, exported(draft(UTC), { ...draft(), end }))
  expect(counts).toMatchObject({ known: 1, new: 1 })
  expect((await all()).map(({ end }) => end?.status)).toEqual(['archived', 'archived'])
  expect(await kinds()).toEqual([])
})

it('refuses what was purged, also between the preview and the confirmation', async () => {
  const { ctx, member, admin, draft, publish, all } = await team()
  const file = exported(draft(UTC))
  const { id } = await preview(ctx, member, file)
  await purgeLearning(ctx, admin, { ref: (await publish(UTC)).id })
  expect(await ctx.db.importRow.count()).toBe(0)
  await (
    await confirmImport(ctx, member, { id })
  )()
  const { rows } = await preview(ctx, member, file)
  expect(rows).toMatchObject([{ outcome: 'refused', cause: purgedRefusal().sentence }])
  expect(await all()).toEqual([])
})

it("neither shows nor touches someone's private learning with the same id", async () => {
  const { ctx, colleague, draft, submit, current, all } = await team()
  const secret: Learning = { ...draft(UTC), verdict: 'pending' }
  await submit(secret)
  const before = await current(secret)
  const file = exported({ ...draft(), id: secret.id })
  expect(await importFiles(ctx, colleague, file)).toMatchObject({ new: 1 })
  expect(await importFiles(ctx, colleague, file)).toMatchObject({ known: 1 })
  expect(await current(secret)).toEqual(before)
  expect(await all(colleague)).toHaveLength(1)
})

it('proposes to merge a row that says what the team has already', async () => {
  const { ctx, colleague, draft, publish, kinds } = await team()
  await publish(UTC)
  await importFiles(ctx, colleague, exported(draft(UTC_AGAIN)))
  expect(await kinds()).toEqual(['merge'])
})

it('gives a bare name to the one project of that name, and rows without one to the chosen project', async () => {
  const { ctx, member, publish } = await team()
  await publish()
  const projects = async () => {
    const { rows } = await preview(
      ctx,
      member,
      { ...CSV, 'queues.md': fixture('queues.md') },
      BILLING,
    )
    return rows.flatMap(({ summary }) => (summary ? [summary.project] : [])).slice(0, 4)
  }
  expect(await projects()).toEqual([null, WEBSHOP, WEBSHOP, BILLING])
  await publish({ ...UTC, project: 'example.com/other/webshop' })
  expect(await projects()).toEqual([null, 'webshop', 'webshop', BILLING])
})

it('reads a database together with its write-ahead log', async () => {
  const { ctx, member } = await team()
  const row = {
    id: 1,
    category: 'Git',
    rule: 'Rebase before you push',
    mistake: null,
    correction: null,
    confidence: 0.8,
    created_at: '2026-01-01',
    project: null,
  }
  const { path } = makeDatabase({ learnings: [row] })
  const files = { 'a.db': readFileSync(path), 'a.db-wal': readFileSync(`${path}-wal`) }
  expect(await preview(ctx, member, files)).toMatchObject({
    files: [{ name: 'a.db' }],
    counts: { new: 1 },
  })
})

it.each([
  ['truncated', fixture('team-learnings.json').slice(0, 500), /^bad: .*truncated/],
  ['of no known kind', '{"name":"webshop"}', /^bad: .*not a known format/],
  ['too large', new Uint8Array(101 * 2 ** 20), /larger than 100 MB/],
])('refuses all the files if one is %s', async (_, bad, cause) => {
  const { ctx, member } = await team()
  await expect(preview(ctx, member, { ...CSV, bad })).rejects.toThrow(cause)
  expect(await ctx.db.import.count()).toBe(0)
})

it('stores half an emoji so that it can be read again', async () => {
  const { ctx, member, draft, all } = await team()
  const half = '🙂'.slice(0, 1)
  const fields = { ...UTC, topic: `a${half}`, tags: [half, '\\ud83d'], project: `b${half}` }
  await importFiles(ctx, member, exported(draft(fields)))
  expect(await all()).toMatchObject([
    { content: { topic: 'a\ufffd', tags: ['\ufffd', '\\ud83d'] } },
  ])
  expect(await download(ctx, member, { format: 'markdown' })).toContain('a\ufffd')
  expect(await ctx.db.feedEntry.findMany()).toContainEqual(
    expect.objectContaining({ scope: 'b\ufffd' }),
  )
})

it('is completed by the job when its process stops halfway', async () => {
  const { ctx, member } = await team()
  const many = manyRules(ROWS_PER_TURN + 20)
  const { id, counts } = await preview(
    ctx,
    member,
    { 'a.csv': `${many}\n${many.split('\n')[1]}` },
    WEBSHOP,
  )
  expect(counts).toMatchObject({ new: ROWS_PER_TURN + 20, known: 1 })
  const work = await confirmImport(ctx, member, { id })
  expect(await work(0)).toBe(false)
  expect(await ctx.db.learning.count()).toBe(ROWS_PER_TURN)
  await expect(discardImport(ctx, member, { id })).rejects.toThrow('confirmed')

  ctx.advance(MINUTE_MS)
  await resumeImports(ctx)
  expect(await getImport(ctx, member, { id })).toMatchObject({ stage: 'done', counts })
  expect(await ctx.db.learning.count()).toBe(counts.new)

  ctx.advance(180 * MINUTE_MS)
  await resumeImports(ctx)
  expect(await getImport(ctx, member, { id })).toMatchObject({ stage: 'done', counts, files: [] })
})

it('goes past a row that cannot be stored, but waits for a database in trouble', async () => {
  const { ctx, member } = await team()
  const { id } = await preview(ctx, member, { 'a.csv': manyRules(4) }, WEBSHOP)
  const work = await confirmImport(ctx, member, { id })
  await ctx.db.importRow.updateMany({ where: { position: 2 }, data: { incoming: '{}' } })
  await ctx.db.$executeRaw`
    CREATE TRIGGER Trouble BEFORE INSERT ON Revision BEGIN SELECT zeroblob(2e9) || ''; END`
  await expect(work()).rejects.toThrow('too big')
  expect(await ctx.db.learning.count()).toBe(0)

  await ctx.db.$executeRaw`DROP TRIGGER Trouble`
  ctx.advance(MINUTE_MS)
  await resumeImports(ctx)
  const { stage, counts } = await getImport(ctx, member, { id })
  expect([stage, counts, await ctx.db.learning.count()]).toEqual([
    'done',
    { new: 3, changed: 0, known: 0, refused: 1, removed: 0, skipped: 0 },
    3,
  ])
  await expectConsistent(ctx)
})

it('reads a large upload in a thread, with the same rows and refusals', async () => {
  const { ctx, member } = await team()
  const entry = join(scratchFolder(), 'entry.cjs')
  const [tsx, reader] = ['tsx/cjs', './upload-reader.ts'].map((name) =>
    JSON.stringify(createRequire(import.meta.url).resolve(name)),
  )
  writeFileSync(entry, `require(${tsx}); require(${reader}).answerIfReaderThread()`)
  installation.entryFile = entry
  onTestFinished(() => void (installation.entryFile = null))
  const padding = '\n'.repeat(300_000)
  const { counts } = await preview(ctx, member, { 'a.csv': manyRules(ROWS_PER_TURN + 1) + padding })
  expect(counts).toMatchObject({ new: ROWS_PER_TURN + 1 })
  await expect(preview(ctx, member, { bad: `{"a":${padding}` })).rejects.toMatchObject({
    kind: 'invalid',
    sentence: { de: expect.stringContaining('abgeschnitten') },
  })
})

it('keeps a preview for its uploader alone, and not for long', async () => {
  const { ctx, member, admin } = await team()
  const { id } = await preview(ctx, member, CSV)
  expect(await findOpenImport(ctx, member)).toBe(id)
  await expect(confirmImport(ctx, admin, { id })).rejects.toMatchObject({ kind: 'not_found' })
  ctx.advance(DAY_MS)
  await resumeImports(ctx)
  await expect(confirmImport(ctx, member, { id })).rejects.toMatchObject({ kind: 'not_found' })
  expect(await ctx.db.importRow.count()).toBe(0)
})

it("proposes a spreadsheet's edits, and takes a new confidence only from a reviewer", async () => {
  const { ctx, member, reviewer, publish, current, open } = await team()
  const published = await publish({ ...UTC, topic: 'Dates' })
  const sheet = await download(ctx, member, { format: 'csv' })
  const file = { 'a.csv': sheet.replace(',Dates,', ',Time,').replace(',1.00,', ',0.75,') }
  expect((await preview(ctx, member, file)).rows[0]?.cause?.en).toMatch(/Only a reviewer/)
  const { rows } = await preview(ctx, reviewer, file)
  expect(rows[0]?.summary?.edits?.map(({ after }) => after)).toEqual(['Time', '0.75'])
  await importFiles(ctx, reviewer, file)
  expect((await current(published)).tally).toMatchObject({ points: 75, failed: 0 })
  expect((await open('edit')).proposed?.content.topic).toBe('Time')
  expect(await importFiles(ctx, reviewer, file)).toMatchObject({ known: 1 })
})

it('keeps a promoted rule whose copies came in an earlier turn', async () => {
  const { ctx, member, draft } = await team()
  const global = draft({ ...UTC, project: null })
  const end = { status: 'archived', at: global.createdAt, reason: 'Promoted' } as const
  const copies = Array.from({ length: ROWS_PER_TURN }, () => ({ ...draft(UTC), end }))
  const file = exported(...copies, global, draft(UTC))
  expect(await importFiles(ctx, member, file)).toMatchObject({ new: ROWS_PER_TURN + 2 })
})
