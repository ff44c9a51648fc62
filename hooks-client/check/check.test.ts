import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { importTeamFile } from '@/hooks-client/team-file/import'
import { TEAM_FILE } from '@/hooks-client/team-file/state'
import { CLI_FILE, makeTerminal } from '@/hooks-client/testing/cli'
import { git, makeLaptop, type Laptop } from '@/hooks-client/testing/laptop'
import { contentOf, type ContentFields } from '@/lib/domain/content/content'
import { createLearning } from '@/lib/domain/learning/create'
import { archive } from '@/lib/domain/learning/decisions'
import type { Learning } from '@/lib/domain/learning/learning'
import { testClock } from '@/lib/domain/testing/samples'
import { newTeamFile } from '@/lib/formats/cortex/team-file'
import { check } from './check'
import type { DiffChoice } from './diff'
import { asAnnotations, asSarif } from './reports'

const clock = testClock()
const LOG = { contentPatterns: ['^\\s*console\\.log\\('] }

function rule(slug: string, fields: ContentFields, more: Partial<Learning> = {}): Learning {
  const text = { en: { rule: `Mind the rule on ${slug}.`, mistake: '', correction: '' } }
  const content = contentOf({ language: 'en', text, type: 'guard', ...fields })
  const draft = { content, slug, project: 'example.com/acme/webshop', source: 'cli' }
  return { ...createLearning(draft, clock), verdict: 'approved', ...more }
}

function setUp(...learnings: Learning[]) {
  const laptop = makeLaptop()
  const { store, checkout } = laptop
  for (const each of learnings) store.db.write(() => storeLearning(store, each, {}, null))
  const write = (files: Record<string, string | Buffer>) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(checkout.root, path)), { recursive: true })
      writeFileSync(join(checkout.root, path), content)
    }
  }
  const commit = (files = {}) => {
    write(files)
    git(checkout.root, 'add', '-A')
    git(checkout.root, 'commit', '-m', 'Change')
  }
  return { laptop, root: checkout.root, write, commit }
}

async function found(laptop: Laptop, choice: DiffChoice = {}) {
  return (await check(laptop, choice, 50)).findings.map(
    ({ path, line, learning, blocking, excuse }) =>
      `${path}:${line} ${learning.slug} ${excuse ?? (blocking ? 'blocks' : 'warns')}`,
  )
}

const teamFile = (...learnings: Learning[]) => ({
  [TEAM_FILE]: [...newTeamFile(learnings)].join(''),
})

test('reports each added line, and no line that was there before', async () => {
  const multi = rule('empty-catch', { triggers: { contentPatterns: ['catch \\{\\s*\\}'] } })
  const { laptop, root, write, commit } = setUp(rule('no-log', { triggers: LOG }), multi)
  commit({ 'a.ts': 'console.log(1)\nkeep\nconsole.log(2)', 'gone.ts': 'console.log(0)\n' })
  rmSync(join(root, 'gone.ts'))
  write({
    'a.ts': 'console.log(1)\n\n\n  console.log(3)\nkeep\nconsole.log(2)\n++ x\ncatch {\n}\n',
    'new.ts': '\ufeffconsole.log(4)\r\nconsole.log(5)\r\n',
  })
  expect(await found(laptop)).toEqual([
    'a.ts:4 no-log blocks',
    'a.ts:8 empty-catch blocks',
    'new.ts:1 no-log blocks',
    'new.ts:2 no-log blocks',
  ])
  expect(git(root, 'status', '--short')).toContain('?? new.ts')
})

test('only an approved guard of this project blocks, and only within its folders', async () => {
  const { laptop, write } = setUp(
    rule('scoped', { triggers: LOG, appliesTo: ['web/**'] }),
    rule('pending', { triggers: LOG, appliesTo: ['api/**'] }, { verdict: 'pending' }),
    rule('hold', { triggers: { ...LOG, pathPatterns: ['*.js'] }, type: 'hint', hold: true }),
    rule('foreign', { triggers: LOG }, { project: 'example.com/acme/blog' }),
    rule('imported', { triggers: LOG }, { awaitsApproval: true }),
    rule('reading', { triggers: { pathPatterns: ['*.ts'], toolNames: ['Read'] } }),
    rule('tool', { triggers: { toolNames: ['Edit'] } }),
    rule('command', { triggers: { commandPatterns: ['console'] } }),
  )
  write({ 'web/a.ts': 'console.log()', 'api/a.ts': 'console.log()', 'b.js': 'console.log()' })
  expect(await found(laptop)).toEqual([
    'api/a.ts:1 pending warns',
    'b.js:1 hold warns',
    'web/a.ts:1 scoped blocks',
  ])
})

test("applies the learnings of the project's earlier name", async () => {
  const { laptop, root, write } = setUp(rule('no-log', { triggers: LOG }))
  const project = { name: 'example.com/acme/store', folderName: 'store' }
  write({ 'a.ts': 'console.log()' })
  expect(await found({ ...laptop, checkout: { root, project } })).toEqual([])
  const renamed = { ...project, aliases: ['example.com/acme/webshop'] }
  expect(await found({ ...laptop, checkout: { root, project: renamed } })).toHaveLength(1)
})

test('handles renames, binary files and odd names, whatever git is set to print', async () => {
  const vendor = rule('vendor', { triggers: { pathPatterns: ['büro/**'] } })
  const { laptop, root, write, commit } = setUp(rule('no-log', { triggers: LOG }), vendor)
  const old = 'console.log(1)\none\ntwo\nthree\nfour\n'
  commit({ 'old.ts': old, 'moved.ts': 'console.log(7)\n', 'büro/short.txt': 'a\nb\n' })
  for (const key of ['diff.noprefix', 'color.ui', 'diff.suppressBlankEmpty'])
    git(root, 'config', key, 'true')
  git(root, 'mv', 'old.ts', 'größe 日本.ts')
  git(root, 'mv', 'moved.ts', 'büro/moved.ts')
  write({
    'größe 日本.ts': `${old}console.log(2)\n`,
    'büro/a b.png': Buffer.from('\0\nconsole.log(3)\n'),
    'büro/empty': '',
    'büro/short.txt': 'a\n',
    'with space b/"x".ts': 'console.log(4)\n',
  })
  expect(await found(laptop)).toEqual([
    'büro/a b.png:1 vendor blocks',
    'büro/empty:1 vendor blocks',
    'büro/moved.ts:1 vendor blocks',
    'größe 日本.ts:6 no-log blocks',
    'with space b/"x".ts:1 no-log blocks',
  ])
})

test('--base starts where the branch left it, and --staged reads the index', async () => {
  const { laptop, root, write, commit } = setUp(rule('no-log', { triggers: LOG }))
  commit({ 'a.ts': 'console.log(1)\n' })
  git(root, 'branch', 'feature')
  commit({ 'a.ts': 'fixed\n' })
  git(root, 'switch', 'feature')
  commit({ 'b.ts': 'console.log(2)\n' })
  expect(await found(laptop, { base: 'main' })).toEqual(['b.ts:1 no-log blocks'])
  expect(await found(laptop, { staged: true })).toEqual([])
  write({ 'c.ts': 'console.log(3)\n' })
  git(root, 'add', 'c.ts')
  write({ 'c.ts': 'fixed\n' })
  expect(await found(laptop, { staged: true })).toEqual(['c.ts:1 no-log blocks'])
  for (const base of ['origin/main', '--output=x', ''])
    await expect(found(laptop, { base })).rejects.toThrow('fetch-depth: 0')
})

test('an excuse needs the slug and a reason, and covers one line', async () => {
  const sql = rule('sql', { triggers: { pathPatterns: ['*.sql'] } })
  const { laptop, write } = setUp(rule('no-log', { triggers: LOG }), sql)
  const lines = [
    'console.log(1) // lehrgeld-allow no-log: prints the result',
    'console.log(2)',
    '/* lehrgeld-allow no-log: für den Start */',
    'console.log(4)',
    'console.log(5) /* lehrgeld-allow no-log: */ more()',
    'console.log(6) // lehrgeld-allow no-log-2: another rule',
  ]
  write({ 'a.ts': lines.join('\n'), 'b.sql': 'SELECT 1;\n-- lehrgeld-allow sql: a hotfix\n' })
  expect(await found(laptop)).toEqual([
    'a.ts:1 no-log prints the result',
    'a.ts:2 no-log blocks',
    'a.ts:4 no-log für den Start',
    'a.ts:5 no-log blocks',
    'a.ts:6 no-log blocks',
    'b.sql:1 sql a hotfix',
  ])
})

test('a rule is not broken where it is written down', async () => {
  const { laptop, write } = setUp(rule('lodash', { triggers: { contentPatterns: ['lodash'] } }))
  const text = '- Mind the rule on lodash.\n- Install lodash first.\n'
  write({ 'AGENTS.md': text, '.claude/knowledge-base.md': text })
  expect(await found(laptop)).toEqual(['AGENTS.md:2 lodash blocks'])
})

test('a guard that runs out of time blocks, and the others are still tried', async () => {
  const slow = rule('slow', { triggers: { contentPatterns: ['^(a+)+$'] } })
  const { laptop, write } = setUp(slow, rule('no-log', { triggers: LOG }))
  write({ 'a.ts': `${'a'.repeat(60)}!\nconsole.log()\n` })
  expect(await found(laptop)).toEqual(['a.ts:1 slow blocks', 'a.ts:2 no-log blocks'])
})

test("the team file's guards block with an empty store, until the user archives their copy", async () => {
  const { laptop, write } = setUp()
  const scoped = rule('no-log', {
    triggers: { contentPatterns: ['console'] },
    appliesTo: ['!docs'],
  })
  const foreign = rule('blog', { triggers: LOG }, { project: 'example.com/acme/blog' })
  write({ ...teamFile(scoped, foreign), 'a.ts': 'console.log()', 'docs/a.md': 'console.log()' })
  expect(await found(laptop)).toEqual(['a.ts:1 no-log blocks'])
  expect(listLearnings(laptop.store, {})).toEqual([])
  importTeamFile(laptop)
  expect(await found(laptop)).toEqual(['a.ts:1 no-log blocks'])
  const [copy] = listLearnings(laptop.store, { slug: 'no-log' })
  expect(copy?.awaitsApproval).toBe(true)
  changeLearning(laptop.store, copy!.id, [archive('Not for me', clock)])
  expect(await found(laptop)).toEqual([])
})

test('an own learning counts once, and a team file or entry that cannot be read is named', async () => {
  const own = rule('no-log', { triggers: LOG })
  const { laptop, write } = setUp(own)
  const broken = rule('broken', { triggers: { contentPatterns: ['('] } })
  write({ ...teamFile(own, broken), 'a.ts': 'console.log()' })
  const { findings, unreadable } = await check(laptop, {}, 50)
  expect(findings).toHaveLength(1)
  expect(unreadable.map(({ name }) => name)).toEqual([broken.fingerprint])
  write({ [TEAM_FILE]: '<<<<<<< HEAD' })
  await expect(found(laptop)).rejects.toThrow(TEAM_FILE)
})

test('annotations are escaped, and SARIF fits its schema', async () => {
  const message = '100% wrong\n::stop-commands::x [a](b)'
  const { laptop, write } = setUp(rule('no-log', { triggers: LOG, message }))
  write({ 'a,b: ü%.ts': 'console.log()\nconsole.log() // lehrgeld-allow no-log: on purpose' })
  const { findings } = await check(laptop, {}, 50)
  expect(asAnnotations(findings, 'en').split('\n')).toEqual([
    '::error file=a%2Cb%3A ü%25.ts,line=1,title=Lehrgeld%3A no-log::Mind the rule on no-log.%0A100%25 wrong%0A::stop-commands::x [a](b)',
    '::notice file=a%2Cb%3A ü%25.ts,line=2,title=Lehrgeld%3A no-log::Excused: on purpose',
  ])
  const schemaFile = '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'
  const schema = JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve(schemaFile), 'utf8'),
  )
  const fits = new Ajv({ schemaId: 'auto', validateSchema: false, format: 'full' }).compile(schema)
  const sarif = asSarif(findings, 'en')
  expect([fits(sarif), fits.errors, fits(asSarif([], 'de'))]).toEqual([true, null, true])
  expect(fits({ ...sarif, runs: [{}] })).toBe(false)
  expect(JSON.stringify(sarif)).toContain('"uri":"a%2Cb%3A%20%C3%BC%25.ts"')
  expect(JSON.stringify(sarif)).toContain('"justification":"on purpose"')
})

test('the command exits with 1, and stops `git commit -a` as a pre-commit hook', () => {
  const { root, write, commit } = setUp()
  commit({ ...teamFile(rule('no-log', { triggers: LOG })), 'web/a.ts': '' })
  write({ 'web/a.ts': 'console.log()\n' })
  const { run, env } = makeTerminal(join(root, 'web'))
  const { status, stdout, stderr } = run(['check', '--base', 'main', '--json'])
  expect(JSON.parse(stdout)).toEqual([
    { slug: 'no-log', path: 'web/a.ts', line: 1, blocking: true },
  ])
  expect([status, stderr]).toEqual([1, expect.stringContaining('lehrgeld-allow no-log: REASON')])
  // Half a login must not pass for a check against the server's rules.
  const unsynced = run(['check', '--staged'], { env: { LEHRGELD_TOKEN: 'made-up' } })
  expect([unsynced.status, unsynced.stderr]).toEqual([1, expect.stringContaining('LEHRGELD_URL')])
  const command = `LEHRGELD_HOME='${env.LEHRGELD_HOME}' '${process.execPath}' '${CLI_FILE}'`
  const hook = `#!/bin/sh\n${command} check --staged\n`
  writeFileSync(join(root, '.git/hooks/pre-commit'), hook, { mode: 0o755 })
  expect(() => git(root, 'commit', '-am', 'Log')).toThrow(
    'web/a.ts:1: error [no-log] Mind the rule',
  )
})

test('the command fails on a learning that it cannot read, since that may be a guard', () => {
  const { root, write } = setUp()
  const broken = rule('broken', { triggers: { contentPatterns: ['('] } })
  write({ ...teamFile(broken), 'a.ts': 'let a' })
  const { status, stderr } = makeTerminal(root).run(['check'])
  expect([status, stderr]).toEqual([1, expect.stringContaining(broken.fingerprint)])
})
