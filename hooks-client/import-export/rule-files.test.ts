import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { loadsRuleFile } from '@/hooks-client/hosts/claude-code/rule-files'
import { archiveLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { teamOfTwo } from '@/hooks-client/sync/testing/team'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { DERIVED_TAG } from '@/lib/domain/content/content'
import { toLearningJson } from '@/lib/domain/learning/json'
import { STATUSES } from '@/lib/domain/learning/learning'
import { exportText } from './export'
import { importSources } from './import'
import { findRuleFiles } from './rule-files'
import { readSources } from './sources'

const PIP = 'Never use pip in this repository.'
const CENTS = 'Keep every price in whole cents.'
const QUEUE = 'Name each queue after its job.'
const list = (...rules) => rules.map((rule) => `- ${rule}\n`).join('')

function write({ checkout: { root } }, files) {
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
}
function imported(laptop, files, run = {}, path = laptop.checkout.root) {
  write(laptop, files)
  const report = importSources(
    laptop,
    readSources(path, laptop.checkout, laptop.store.clock.now()),
    run,
  )
  return [...report.rows.map(({ outcome }) => outcome), ...report.removed.map(() => 'removed')]
}
const all = ({ store }) =>
  listLearnings(store, { statuses: STATUSES }, 'firstStored').map(toLearningJson)

it("finds a checkout's own rule files, each once", () => {
  const root = scratchFolder()
  execFileSync('git', ['init', '--quiet', root])
  const own = [
    'AGENTS.md',
    'GEMINI.md',
    '.github/copilot-instructions.md',
    'web/CLAUDE.md',
    '.claude/rules/a.md',
    '.cursor/rules/a.mdc',
  ]
  const others = [
    'README.md',
    'CLAUDE.local.md',
    'node_modules/x/AGENTS.md',
    'dist/AGENTS.md',
    '.claude/skills/a/SKILL.md',
  ]
  write(
    { checkout: { root } },
    { ...Object.fromEntries([...own, ...others].map((it) => [it, PIP])), '.gitignore': 'dist' },
  )
  symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'))
  expect(findRuleFiles(root)).toEqual(own)
})

it('follows the file: moved, reworded, deleted and put back', () => {
  const laptop = makeLaptop()
  const first = { 'AGENTS.md': `## Tools\n${list(PIP, CENTS, QUEUE)}` }
  expect(imported(laptop, first)).toEqual(['new', 'new', 'new'])
  const before = all(laptop)
  expect(imported(laptop, { 'AGENTS.md': `\n## Testing\n${list(PIP, CENTS, QUEUE)}` })).toEqual([
    'known',
    'known',
    'known',
  ])
  expect(all(laptop)).toEqual(
    before.map((it) => ({
      ...it,
      origin: { ...it.origin, line: it.origin.line + 1, endLine: it.origin.line + 1 },
    })),
  )

  const second = {
    'AGENTS.md': list(PIP.replace('pip', 'conda'), QUEUE, 'Ask before you deploy anything.'),
  }
  expect(imported(laptop, second, { dryRun: true })).toEqual(['changed', 'known', 'new', 'removed'])
  expect(imported(laptop, second)).toEqual(['changed', 'known', 'new', 'removed'])
  expect(all(laptop).slice(0, 2)).toMatchObject([
    { id: before[0].id, triggers: { commandPatterns: expect.arrayContaining(['conda\\b']) } },
    { status: 'archived' },
  ])
  expect(imported(laptop, first)).toEqual(['changed', 'changed', 'known', 'removed'])
  expect(
    all(laptop)
      .slice(0, 3)
      .map(({ text, status }) => [text.en.rule, status]),
  ).toEqual([PIP, CENTS, QUEUE].map((rule) => [rule, 'pending']))
})

it("keeps a person's edits and decisions", () => {
  const laptop = makeLaptop()
  imported(laptop, { 'AGENTS.md': list(PIP, CENTS) })
  const [pip, cents] = all(laptop)
  expect(pip.tags).toEqual([DERIVED_TAG])
  editLearning(laptop, pip.id, {
    summary: 'Install packages with uv alone.',
    triggers: { commandPatterns: ['pipx\\b'] },
  })
  archiveLearning(laptop, cents.id, 'No rule')
  expect(imported(laptop, {})).toEqual(['known', 'known'])
  expect(imported(laptop, { 'AGENTS.md': list(`${PIP} Really.`, `${CENTS} Really.`) })).toEqual([
    'changed',
    'known',
  ])
  expect(all(laptop)).toMatchObject([
    { tags: [], triggers: { commandPatterns: ['pipx\\b'] } },
    { status: 'archived' },
  ])
})

it('keeps one rule for each folder, and follows renamed and deleted files', () => {
  const laptop = makeLaptop()
  const { root } = laptop.checkout
  const files = {
    'AGENTS.md': list(CENTS),
    'GEMINI.md': list(CENTS),
    'a/AGENTS.md': list(PIP),
    'b/AGENTS.md': list(PIP),
  }
  expect(imported(laptop, files)).toEqual(['new', 'known', 'new', 'new'])
  for (const path of ['a/AGENTS.md', 'b']) rmSync(join(root, path), { recursive: true })
  expect(imported(laptop, {}, {}, join(root, 'AGENTS.md'))).toEqual(['known'])
  expect(imported(laptop, { 'a/CLAUDE.md': list(PIP) })).toEqual([
    'known',
    'known',
    'known',
    'removed',
  ])
  expect(all(laptop).map(({ origin, status }) => `${origin.file} ${status}`)).toEqual([
    'AGENTS.md pending',
    'a/CLAUDE.md pending',
    'b/AGENTS.md archived',
  ])
})

it('archives nothing for a file of the same name from elsewhere', () => {
  const laptop = makeLaptop()
  imported(laptop, { 'AGENTS.md': list(PIP, CENTS) })
  const root = scratchFolder()
  write({ checkout: { root } }, { 'AGENTS.md': list(QUEUE) })
  expect(imported(laptop, {}, {}, join(root, 'AGENTS.md'))).toEqual(['new'])
})

it('takes a skipped statement on request, and then keeps it', () => {
  const laptop = makeLaptop()
  expect(imported(laptop, { 'AGENTS.md': 'The shop closes on Sundays.' })).toEqual([])
  expect(() => imported(laptop, {}, { take: ['AGENTS.md:2'] })).toThrow('AGENTS.md:2')
  expect(imported(laptop, {}, { take: ['AGENTS.md:1'] })).toEqual(['new'])
  expect(imported(laptop, {})).toEqual(['known'])
  expect(imported(laptop, {}, { take: ['AGENTS.md:1'] })).toEqual(['known'])
})

it('exports into a file only what did not come from it', () => {
  const laptop = makeLaptop()
  imported(laptop, { 'AGENTS.md': list(PIP), 'GEMINI.md': list(CENTS) }, { approve: true })
  const path = join(laptop.checkout.root, 'AGENTS.md')
  const [text] = exportText(laptop, {
    format: 'agents',
    filter: {},
    language: 'en',
    path,
    sharedBy: () => null,
  })
  expect([PIP, CENTS].map((rule) => text.split(rule).length - 1)).toEqual([1, 1])
  expect(imported(laptop, { 'AGENTS.md': text })).toEqual(['known', 'known'])
})

it.each([
  [null, true],
  ['See @AGENTS.md', true],
  ['Other rules', false],
])('knows whether Claude Code loads AGENTS.md beside the CLAUDE.md %j', (own, isLoaded) => {
  const root = scratchFolder()
  write({ checkout: { root } }, { 'AGENTS.md': PIP, ...(own && { 'CLAUDE.md': own }) })
  expect(loadsRuleFile(root, 'AGENTS.md')).toBe(isLoaded)
})

it('proposes the changes of published rules, once, from any laptop', async () => {
  const { team, anna, ben } = await teamOfTwo()
  imported(
    anna,
    { 'AGENTS.md': list(PIP, CENTS), 'a/AGENTS.md': list(QUEUE), 'b/AGENTS.md': list(QUEUE) },
    { approve: true },
  )
  await anna.sync()
  expect(all(anna).filter(({ origin }) => origin)).toHaveLength(4)
  await team.approveAll()
  await ben.sync()
  const changed = {
    'AGENTS.md': list(`${PIP} Use uv.`),
    'a/AGENTS.md': list(QUEUE),
    'b/AGENTS.md': list(QUEUE),
  }
  for (let round = 0; round < 2; round++) {
    imported(ben, changed)
    await ben.sync()
    expect((await team.inbox()).map(({ proposal }) => proposal.kind).sort()).toEqual([
      'edit',
      'retire',
    ])
  }
  await team.approveAll()
  await ben.sync()
  expect(imported(ben, changed)).toEqual(['known', 'known', 'known'])
})
