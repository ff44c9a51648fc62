import { expect, it, onTestFinished } from 'vitest'
import { listLearnings } from '@/lib/server/learnings/list'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { confirmImport, getImport, takeSkipped } from './imports'
import { importFiles, preview } from './testing/files'

const [PIP, CENTS, QUEUE] = [
  '- Never use pip in this repository.\n',
  '- Keep every price in whole cents.\n',
  '- Name each queue after its job.\n',
]
const FILES = {
  './AGENTS.md': PIP + CENTS + QUEUE,
  './web/CLAUDE.md': 'Ask before you deploy the storefront.',
}

async function team(policy?: 'author') {
  const { ctx, member } = await testFixture(policy)
  onTestFinished(ctx.close)
  const all = async () =>
    (await listLearnings(ctx, member, { filters: { status: 'all' } })).learnings
  const open = async () => (await ctx.db.proposal.findMany()).map(({ kind }) => kind).sort()
  return { ctx, member, all, open, upload: (files) => importFiles(ctx, member, files, WEBSHOP) }
}

it("follows a checkout's files, and keeps each one's folder", async () => {
  const { all, upload } = await team()
  expect(await upload(FILES)).toMatchObject({ new: 4 })
  const second = { ...FILES, './AGENTS.md': QUEUE + PIP.replace('pip', 'conda') }
  expect(await upload(second)).toMatchObject({ new: 0, changed: 1, known: 2, removed: 1 })
  const told = (await all()).map(({ ruleFile, content, end }) =>
    [ruleFile.file, ruleFile.line, content.appliesTo, end?.status].join(' ').trim(),
  )
  expect(told.sort()).toEqual([
    'AGENTS.md 1',
    'AGENTS.md 2',
    'AGENTS.md 2  archived',
    'web/CLAUDE.md 1 web/**',
  ])
  expect(await upload(FILES)).toMatchObject({ new: 0, changed: 2, removed: 0 })
  expect((await all()).filter(({ end }) => end)).toEqual([])
})

it('only proposes to change or archive what is published, and only once', async () => {
  const { all, open, upload } = await team('author')
  await upload(FILES)
  for (let round = 0; round < 2; round++) {
    await upload({ 'AGENTS.md': QUEUE + PIP.replace('pip', 'conda') })
    expect(await open()).toEqual(['edit', 'retire'])
  }
  expect((await all()).filter(({ end }) => end)).toEqual([])
})

it('removes nothing for another file of the same name', async () => {
  const { upload } = await team()
  await upload(FILES)
  expect(await upload({ './AGENTS.md': '- Write the help texts in German.' })).toMatchObject({
    new: 1,
    removed: 0,
  })
})

it('imports a skipped statement only on request', async () => {
  const { ctx, member, all } = await team()
  const { id, rows } = await preview(ctx, member, {
    'CLAUDE.md': 'The shop closes on Sundays.\n\nIt has two tills.',
  })
  expect(rows[0]).toMatchObject({ outcome: 'skipped', skipped: { reason: 'description' } })
  for (let round = 0; round < 2; round++) await takeSkipped(ctx, member, { id, position: 1 })
  await (
    await confirmImport(ctx, member, { id })
  )()
  expect((await getImport(ctx, member, { id })).counts).toMatchObject({ new: 1, skipped: 1 })
  expect((await all()).map(({ content }) => content.text.en.rule)).toEqual([
    'The shop closes on Sundays.',
  ])
})
