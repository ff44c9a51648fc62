import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { heard, note, numbered, RESET_GUARD, rule } from '@/hooks-client/hooks/testing/session'
import { editLearning } from '@/hooks-client/learnings/edit'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { hookActivity } from '@/hooks-client/store/sessions/activity'
import { openLeads } from '@/hooks-client/store/sessions/leads'
import { updateSession } from '@/hooks-client/store/sessions/session'
import { openStore, storeFile } from '@/hooks-client/store/store'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { startMcp, type McpHost } from '@/hooks-client/testing/mcp'
import { toLearningJson } from '@/lib/domain/learning/json'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'

const laptop = makeLaptop()
const cwd = laptop.checkout.root
let host: McpHost
let calls = 0

beforeAll(async () => {
  host = await startMcp({
    cwd,
    env: { ...makeTerminal(cwd).env, LEHRGELD_HOME: laptop.home, CLAUDE_CODE_SESSION_ID: 'stale' },
  })
})
afterAll(() => host.stop())

// Each test gets a new store file under the running server.
beforeEach(() => {
  for (const suffix of ['', '-wal', '-shm']) rmSync(storeFile() + suffix, { force: true })
  laptop.store = openStore()
  host.forms.length = host.answers.length = 0
})

const hook = async (hook_event_name: string, fields: object, session_id = 'one') =>
  heard(await host.hook({ hook_event_name, session_id, cwd, agent_id: '', ...fields }))
const reset = () =>
  hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'git reset --hard' } })
const shown = (slug: string) => toLearningJson(findLearning(laptop.store, slug))

/** As the model calls a tool: the hook sees the call first. */
async function use(tool: string, args: object = {}, session = 'one', folder = cwd) {
  const id = `toolu_${++calls}`
  await hook(
    'PreToolUse',
    { tool_name: `mcp__plugin_lehrgeld_learnings__${tool}`, tool_use_id: id, cwd: folder },
    session,
  )
  return host.call(tool, args, id)
}

describe('save_learning', () => {
  const PNPM = { slug: 'use-pnpm', text: PNPM_TEXT, topic: 'Node' }

  it("asks in the user's language, and a yes makes a fixed rule of the lead", async () => {
    await hook('UserPromptSubmit', { prompt: 'Nein, wir nutzen hier pnpm' })
    host.answers.push({ decision: 'approve' })
    await use('save_learning', PNPM)
    expect(host.forms[0]?.message).toContain(PNPM_TEXT.de.rule)
    expect(shown('use-pnpm')).toMatchObject({
      status: 'approved',
      confidence: 1,
      language: 'de',
      machineTranslated: 'en',
      source: 'agent',
    })
    expect(readFileSync(join(cwd, '.claude', 'knowledge-base.md'), 'utf8')).toContain(
      PNPM_TEXT.de.rule,
    )
    expect(openLeads(laptop.store)).toEqual([])
  })

  it('shows a rule with a similar mistake, and saves a different one on request', async () => {
    await use('save_learning', PNPM)
    const en = { ...PNPM_TEXT.en, rule: 'Read the status output of Git before each commit.' }
    const other = { slug: 'read-status', text: { en } }
    expect(JSON.stringify(await use('save_learning', other))).toMatch(/Use pnpm instead.*force/)
    await use('save_learning', { ...other, force: true })
    await use('save_learning', { ...PNPM, slug: 'again', force: true })
    expect([shown('read-status').observations, shown('use-pnpm').observations]).toEqual([1, 2])
  })

  it.each([
    [
      [{ decision: 'reject' }, { reason: 'Only here' }],
      { status: 'rejected', confidence: 0.7, reason: 'Only here' },
    ],
    [[{ decision: 'discard' }], { status: 'archived' }],
    [[], { status: 'pending', confidence: 0.8 }],
  ])('follows the answer %j, whatever the model claims', async (answers, outcome) => {
    host.answers.push(...(answers as Record<string, string>[]))
    await use('save_learning', { ...PNPM, status: 'approved', decision: 'approve', confidence: 1 })
    expect(shown('use-pnpm')).toMatchObject(outcome)
  })

  it('approves no text that changed while the dialog was open', async () => {
    host.answers.push(
      () => (editLearning(laptop, 'use-pnpm', { priority: 9 }), { decision: 'approve' }),
    )
    expect(await use('save_learning', PNPM)).toMatchObject({ isError: true })
    expect(shown('use-pnpm').status).toBe('pending')
  })

  it('counts a repeat instead of adding it, and refuses triggers that miss their example', async () => {
    await use('save_learning', PNPM)
    expect((await use('save_learning', { text: PNPM_TEXT })).text).toContain('use-pnpm')
    expect(shown('use-pnpm').observations).toBe(2)
    const refused = await use(
      'save_learning',
      numbered(1, { trigger: '\\byarn\\b', examples: { fires: ['npm i'] } }),
    )
    expect(refused).toEqual({
      isError: true,
      text: expect.stringContaining('must fire on "npm i"'),
    })
  })

  it('takes ten a session, and the session and project from the call', async () => {
    for (let number = 0; number < 10; number++)
      expect((await use('save_learning', numbered(number))).isError).toBe(false)
    await use(
      'save_learning',
      numbered(10),
      'two',
      makeRepository('git@example.com:acme/intranet.git'),
    )
    expect(shown('number-10').project).toBe('example.com/acme/intranet')
    expect((await use('save_learning', numbered(11))).text).toContain('at most 10')
  })

  it.each([
    ['that has been silent for hours', 'killed', 5],
    ['of an earlier server without hooks', 'mcp:earlier', 0],
  ])('does not charge a call to a full session %s', async (_, id, hoursAgo) => {
    updateSession(laptop.store, { id, project: laptop.checkout.project.name }, (session) => {
      session.saved = Array.from({ length: 10 }, String)
      session.seenAt = new Date(Date.now() - hoursAgo * 3_600_000).toISOString()
    })
    expect((await host.call('save_learning', numbered(1))).isError).toBe(false)
  })

  it('does not pass for a hook that ran', async () => {
    await host.call('save_learning', numbered(1))
    expect(hookActivity(laptop.store)).toMatchObject({ captured: 1, lastRun: null })
  })
})

it('audits pending learnings and leads through the dialog', async () => {
  note(laptop, RESET_GUARD)
  await hook('UserPromptSubmit', { prompt: 'No, we use pnpm here' })
  expect((await use('audit_learnings')).text).toContain('Still waiting for a decision: 2')
  host.answers.push({ decision: 'approve' }, { decision: 'write' })
  const lead = /lead "(\w+)"/.exec((await use('audit_learnings', {}, 'two')).text)?.[1]
  expect(host.forms[1]?.message).toContain('Blocks every call that matches')
  expect((await reset()).decision).toBe('deny')
  await use('save_learning', { text: PNPM_TEXT, lead }, 'two')
  expect(openLeads(laptop.store)).toEqual([])
})

it('translates what is missing, as machine text, and overwrites nothing', async () => {
  note(laptop, { slug: 'use-pnpm', text: { en: PNPM_TEXT.en } })
  expect(JSON.parse((await use('translate_learning')).text)).toEqual({
    id: 'use-pnpm',
    into: 'de',
    from: PNPM_TEXT.en,
  })
  await use('translate_learning', { id: 'use-pnpm', text: PNPM_TEXT.de })
  expect(shown('use-pnpm')).toMatchObject({
    text: PNPM_TEXT,
    machineTranslated: 'de',
    outdated: null,
  })
  expect((await use('translate_learning', { id: 'use-pnpm', text: PNPM_TEXT.en })).isError).toBe(
    true,
  )
  expect((await use('search_learnings', { query: 'Lockdatei' })).text).toContain('[use-pnpm]')
  expect((await use('recent_learnings')).text).toMatch(/\[use-pnpm\][^]*"total_learnings":1/)
})

it('translates a convention without inventing a mistake', async () => {
  note(laptop, { slug: 'use-pnpm', text: { en: { rule: PNPM_TEXT.en.rule } } })
  const invented = await use('translate_learning', { id: 'use-pnpm', text: PNPM_TEXT.de })
  expect(invented).toMatchObject({ isError: true, text: expect.stringMatching(/one language/) })
  const { rule } = PNPM_TEXT.de
  await use('translate_learning', { id: 'use-pnpm', text: { rule } })
  expect(shown('use-pnpm')).toMatchObject({
    text: { de: { rule, mistake: '', correction: '' } },
    needsTidying: false,
  })
})

it('changes, archives and overrides only with a yes from the user', async () => {
  rule(laptop, RESET_GUARD)
  const id = RESET_GUARD.slug
  await use('manage_learning', { id, action: 'archive' })
  await use('override_guard', { id, reason: 'A scratch clone' })
  expect((await reset()).decision).toBe('deny')
  host.answers.push({ decision: 'yes' }, { decision: 'yes' }, { decision: 'yes' })
  await use('override_guard', { id, reason: 'A scratch clone' })
  expect([(await reset()).decision, (await reset()).decision]).toEqual([undefined, 'deny'])
  await use('manage_learning', { id, action: 'edit', patch: { priority: 9 } })
  await use('manage_learning', { id, action: 'archive', reason: 'Outdated' })
  expect(shown(id)).toMatchObject({ priority: 9, status: 'archived', reason: 'Outdated' })
})

it('keeps the hook tool from the model', async () => {
  expect((await host.request('tools/list')).result?.tools?.map(({ name }) => name)).not.toContain(
    'hook',
  )
  await expect(host.call('hook', {}, 'toolu_x')).rejects.toThrow('no tool "hook"')
})

it('lives through bad and huge messages', async () => {
  rule(laptop, RESET_GUARD)
  host.writeLine('{not json')
  expect(await host.hook({})).toBe('')
  expect(await hook('UserPromptSubmit', { prompt: 'lorem ipsum '.repeat(1_000_000) })).toEqual(
    heard(''),
  )
  expect((await use('search_learnings', { query: 7 })).isError).toBe(true)
  expect((await reset()).decision).toBe('deny')
})

it('follows a store file that is swapped for another', async () => {
  rule(laptop, RESET_GUARD)
  expect((await reset()).decision).toBe('deny')
  const path = join(scratchFolder(), 'backup.db')
  openStore({ path }).db.emptyLog()
  renameSync(path, storeFile())
  expect(await reset()).toEqual(heard(''))
  expect((await use('save_learning', numbered(1))).isError).toBe(false)
})

it('starts no sync under Gemini, which passes on the address without the token', async () => {
  const variables = { LEHRGELD_HOME: laptop.home, LEHRGELD_URL: 'http://127.0.0.1:1' }
  const env = { ...makeTerminal(cwd).env, ...variables }
  const gemini = await startMcp({ cwd, env, args: ['--host', 'gemini'] }, 'not offered')
  const saved = await gemini.call('save_learning', { text: PNPM_TEXT, topic: 'Node' })
  await gemini.stop()
  expect(saved.isError).toBe(false)
  expect(readSyncState(laptop.store.db)).toMatchObject({ started: null, failure: null })
})
