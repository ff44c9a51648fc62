import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { momentsIn } from '@/hooks-client/hosts/claude-code/moments'
import { jsonLines } from '@/hooks-client/machine/json-lines'
import { dismissLead, openLeads } from '@/hooks-client/store/sessions/leads'
import { updateSession } from '@/hooks-client/store/sessions/session'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { git, makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { startMcp } from '@/hooks-client/testing/mcp'
import { scan } from './scan'
import { agent, bash, corrected, toolCall, user, writeTranscript } from './testing/transcript'

const NO_PYTHON = '/bin/bash: line 1: python: command not found'
const LESSON =
  '#lesson\ntool: Bash\nproblem: The seed script empties the orders table\nsolution: Pass --keep\n#/lesson'

function fixture() {
  const laptop = makeLaptop()
  const claude = (process.env.CLAUDE_CONFIG_DIR = scratchFolder())
  const { root } = laptop.checkout
  const session = (lines, cwd = root, id?) => writeTranscript(claude, cwd, lines, id)
  const found = async () =>
    (await scan(laptop, 'en')).leads.map(({ kind, times, text }) => [kind, times, text])
  return { laptop, root, session, found }
}

it('groups repeats across sessions and languages, the most repeated first', async () => {
  const { session, found } = fixture()
  session([
    ...corrected('No, use pnpm, not npm'),
    ...corrected('Wrong, the migration belongs in the schema folder'),
  ])
  session([
    ...corrected('Nein, wir nutzen hier pnpm'),
    ...bash('python build.py', NO_PYTHON),
    ...bash('ls'),
    ...bash('python3 build.py'),
  ])
  session([
    ...corrected('I told you, use pnpm instead of npm!'),
    ...corrected('still broken, try again'),
    agent(`Noted.\n${LESSON}`),
  ])
  session([...bash('python lint.py', NO_PYTHON), ...bash('python3 lint.py')])
  const [first, second, ...rest] = await found()
  expect(first).toEqual(['correction', 3, expect.stringContaining('Nein, wir nutzen hier pnpm')])
  expect(second).toEqual([
    'fix',
    2,
    expect.stringMatching(/^Failed: python \w+\.py\nError: .*not found\nThen worked: python3/),
  ])
  expect(rest.sort()).toEqual([
    ['correction', 1, 'Wrong, the migration belongs in the schema folder'],
    ['lesson', 1, expect.stringContaining('Pass --keep')],
  ])
})

it('takes nothing from machines, templates, luck, edited code, copies or watched sessions', async () => {
  const { laptop, root, session, found } = fixture()
  const once = corrected('No, use cents instead of euros')
  session([
    ...once,
    user('No, that is wrong, use tabs', { isSidechain: true }),
    user('No, that is wrong, use tabs', { isMeta: true }),
    user('<task-notification>No, that is wrong, use tabs</task-notification>'),
    agent('#lesson\nproblem: <what went wrong>\nsolution: <the fix>\n#/lesson'),
    ...toolCall('Read', { file_path: 'notes.md' }, LESSON),
    ...bash('npm ci', 'npm error code ETIMEDOUT'),
    ...bash('npm ci'),
    ...bash('pytest', "NameError: name 'total' is not defined"),
    ...toolCall('Edit', { file_path: 'cart.py' }),
    ...bash('pytest -x'),
  ])
  session(once)
  session(corrected('No, use yarn here'), root, 'watched')
  updateSession(laptop.store, { id: 'watched', project: laptop.checkout.project.name }, () => {})
  expect(await found()).toEqual([['correction', 1, 'No, use cents instead of euros']])
})

it('hears the reason for a refused call, and keeps no secret', async () => {
  const { session, found } = fixture()
  const refusal =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
  session([
    user('Deploy it'),
    ...toolCall(
      'Bash',
      { command: 'deploy' },
      `${refusal}use the staging script instead, with password=hunter2hunter2`,
      true,
    ),
  ])
  const [[, , text]] = await found()
  expect(text).toContain('use the staging script')
  expect(text).not.toContain('hunter2')
})

it('reads subfolders and worktrees, but no neighbour with a like name', async () => {
  const { laptop, root, session } = fixture()
  const worktree = join(scratchFolder(), 'topic')
  git(root, 'commit', '--allow-empty', '-m', 'First')
  git(root, 'worktree', 'add', worktree)
  for (const folder of [join(root, 'admin'), `${root}-admin`, join(root, 'vendor')])
    mkdirSync(folder)
  git(join(root, 'vendor'), 'init')
  for (const cwd of [join(root, 'admin'), join(root, 'deleted'), worktree])
    session(corrected('No, use pnpm'), cwd)
  for (const cwd of [`${root}-admin`, join(root, 'vendor')]) session(corrected('No, use yarn'), cwd)
  expect(await scan(laptop, 'en')).toMatchObject({ transcripts: 3, leads: [{ times: 3 }] })
})

it('adds nothing the second time, and brings back nothing that was dismissed', async () => {
  const { laptop, session } = fixture()
  const old = session([
    ...corrected('No, use pnpm, not npm'),
    ...corrected('Wrong, the migration belongs in the schema folder'),
  ])
  expect([(await scan(laptop, 'en')).added, (await scan(laptop, 'en')).added]).toEqual([2, 0])
  dismissLead(laptop.store, openLeads(laptop.store).find(({ text }) => text.includes('pnpm')).id)
  session([
    ...corrected('Nein, wir nutzen hier pnpm'),
    ...corrected('No, the migration belongs in the schema folder'),
  ])
  expect(await scan(laptop, 'en')).toMatchObject({ added: 0, leads: [{ times: 2 }] })
  rmSync(old)
  expect(await scan(laptop, 'en')).toMatchObject({ added: 0, leads: [{ times: 2 }] })
})

it('skips damaged and huge lines, and offers the rest in the audit', () => {
  const { json, run, home, cwd } = makeTerminal()
  const env = { CLAUDE_CONFIG_DIR: join(home, '.claude') }
  expect(run(['scan'], { env }).stdout).toContain('no session of example.com/acme/webshop')
  writeTranscript(env.CLAUDE_CONFIG_DIR, cwd, [
    '{"type":"user","mess',
    'null',
    user('x'.repeat(3_000_000)),
    ...corrected('No, use pnpm'),
  ])
  expect(json(['scan'], { env })).toMatchObject({ transcripts: 1, skipped: 3, added: 1 })
  expect(run(['audit']).stdout).toMatch(/1× +2026-11-02 +You said +No, use pnpm/)
})

it('lets the agent scan, and asks the user about each lead', async () => {
  const { cwd, env, home } = makeTerminal()
  const claude = join(home, '.claude')
  writeTranscript(claude, cwd, [
    ...corrected('No, use pnpm'),
    ...corrected('Nein, wir nutzen hier pnpm'),
  ])
  const host = await startMcp({ cwd, env: { ...env, CLAUDE_CONFIG_DIR: claude } })
  const { text } = await host.call('scan_transcripts')
  await host.call('audit_learnings')
  await host.stop()
  expect(text).toContain('1 new lead')
  expect(host.forms[0].message).toContain('You said (2 times)')
})

it('reads the same lines however the file is cut into chunks', async () => {
  const path = join(scratchFolder(), 'lines.jsonl')
  const values = fc.array(fc.record({ text: fc.string({ unit: 'grapheme' }) }), { maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(values, fc.integer({ min: 5, max: 50 }), async (all, chunk) => {
      writeFileSync(path, `\ufeff${all.map((value) => JSON.stringify(value)).join('\r\n')}`)
      const read = []
      for await (const { value } of jsonLines(path, chunk)) read.push(value)
      expect(read).toEqual(all)
    }),
    { numRuns: 30 },
  )
})

it('fails on no shape of line', () => {
  const anything = fc.jsonValue({ maxDepth: 2 })
  const block = fc.record({
    type: fc.constantFrom('text', 'tool_use', 'tool_result'),
    text: anything,
    input: anything,
    content: anything,
  })
  const message = fc.oneof(
    anything,
    fc.record({ content: fc.oneof(anything, fc.array(block, { maxLength: 3 })) }),
  )
  fc.assert(
    fc.property(fc.record({ type: fc.constantFrom('user', 'assistant'), message }), (line) =>
      Array.isArray(momentsIn(line)),
    ),
  )
})
