import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { approveLearning, muteLearning } from '@/hooks-client/learnings/decide'
import { overrideGuard } from '@/hooks-client/learnings/override'
import { recentFaults } from '@/hooks-client/machine/fault-log'
import { saveSetting } from '@/hooks-client/machine/settings'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { openStore } from '@/hooks-client/store/store'
import {
  git,
  makeLaptop,
  makeRepository,
  scratchFolder,
  type Laptop,
} from '@/hooks-client/testing/laptop'
import { literalPattern } from '@/lib/domain/triggers/check'
import { hostSession, note, numbered, RESET_GUARD, rule, SILENCE } from './testing/session'

const root = makeRepository()
const RESET = 'git reset --hard'
let laptop: Laptop
beforeEach(() => void (laptop = makeLaptop(root)))

const decisionOn = async (command: string, fields = {}) =>
  (await hostSession(laptop, fields).tries(command)).decision
const effectOf = (slug: string) => findLearning(laptop.store, slug).tally.effect

describe('a guard', () => {
  it('says which it is, why, and what to do instead, every time', async () => {
    rule(laptop, RESET_GUARD)
    const session = hostSession(laptop)
    for (let retry = 0; retry < 3; retry++) {
      const { decision, reason } = await session.tries(RESET)
      expect(decision).toBe('deny')
      for (const part of [RESET_GUARD.slug, RESET_GUARD.problem, RESET_GUARD.solution])
        expect(reason).toContain(part)
    }
    expect(effectOf(RESET_GUARD.slug)).toMatchObject({ shown: 3, blocked: 3 })
  })

  it('puts the command into its message, literally and cut at 120 characters', async () => {
    rule(laptop, { ...RESET_GUARD, message: 'Not [{command}].' })
    const command = `${RESET} '$&' ${'x'.repeat(200)}`
    expect((await hostSession(laptop).tries(command)).reason).toContain(
      `Not [${command.slice(0, 120)}].`,
    )
  })

  it('is only a note until a person approves it', async () => {
    note(laptop, RESET_GUARD)
    const session = hostSession(laptop)
    expect(await session.tries(RESET)).toMatchObject({
      decision: undefined,
      context: expect.stringContaining(RESET_GUARD.summary),
    })
    approveLearning(laptop, RESET_GUARD.slug)
    expect((await session.tries(RESET)).decision).toBe('deny')
  })

  it('looks at what would run, also behind wrappers that the user names', async () => {
    rule(laptop, RESET_GUARD)
    for (const harmless of [
      `git commit -m "never ${RESET}"`,
      `gh issue create --body '${RESET}'`,
      `grep -r "${RESET}" docs`,
    ]) {
      expect(await hostSession(laptop).tries(harmless)).toEqual(SILENCE)
    }
    expect(await decisionOn(`sudo bash -c '${RESET}'`)).toBe('deny')
    expect(await decisionOn(`myproxy ${RESET}`)).toBeUndefined()
    saveSetting('wrappers', ['myproxy'])
    expect(await decisionOn(`myproxy ${RESET}`)).toBe('deny')
  })

  it('lets a command pass that already carries the fix', async () => {
    rule(laptop, numbered(1, { type: 'guard', trigger: '\\bgit stash\\b(?!.*-u)' }))
    expect([await decisionOn('git stash'), await decisionOn('git stash -u')]).toEqual([
      'deny',
      undefined,
    ])
  })

  it('can be made from the very command that was corrected', async () => {
    const command = 'rm -rf build/*.c++ [old]'
    rule(
      laptop,
      numbered(1, {
        type: 'guard',
        triggers: { commandPatterns: [literalPattern(command)] },
        examples: { fires: [command] },
      }),
    )
    expect([await decisionOn(command), await decisionOn('rm -rf build/x.c o')]).toEqual([
      'deny',
      undefined,
    ])
  })

  it('holds in subfolders and worktrees, and not in a namesake of the repository', async () => {
    rule(laptop, RESET_GUARD)
    const [subfolder, worktree] = [join(root, 'src', 'deep'), join(scratchFolder(), 'tree')]
    mkdirSync(subfolder, { recursive: true })
    git(root, 'commit', '--allow-empty', '-m', 'Start')
    git(root, 'worktree', 'add', '--detach', worktree)
    expect(await decisionOn(RESET, { cwd: subfolder })).toBe('deny')
    expect(await decisionOn(RESET, { cwd: worktree })).toBe('deny')
    expect(
      await decisionOn(RESET, { cwd: makeRepository('git@example.com:other/webshop.git') }),
    ).toBeUndefined()
  })

  it('fires on paths, written text and tool names', async () => {
    rule(laptop, numbered(1, { type: 'guard', triggers: { pathPatterns: ['db/migrations/**'] } }))
    rule(laptop, numbered(2, { type: 'guard', triggers: { contentPatterns: ['\\bdebugger\\b'] } }))
    rule(laptop, numbered(3, { type: 'guard', triggers: { toolNames: ['mcp__shop__refund'] } }))
    const reasonFor = async (tool_name: string, tool_input: object) =>
      (await hostSession(laptop).send('PreToolUse', { tool_name, tool_input })).reason
    expect(await reasonFor('Read', { file_path: join(root, 'db/migrations/1.sql') })).toContain(
      'number-1',
    )
    expect(await reasonFor('Write', { file_path: 'a.js', content: 'debugger' })).toContain(
      'number-2',
    )
    expect(
      await reasonFor('MultiEdit', { file_path: 'a.js', edits: [{ new_string: 'debugger' }] }),
    ).toContain('number-2')
    expect(
      await reasonFor('Edit', { file_path: 'a.js', old_string: 'debugger', new_string: '' }),
    ).toBe('')
    expect(await reasonFor('mcp__shop__refund', {})).toContain('number-3')
  })

  it('is silenced by mute, by pause and by minConfidence', async () => {
    rule(laptop, { ...RESET_GUARD, confidence: 0.4 })
    muteLearning(laptop, RESET_GUARD.slug, true)
    expect(await decisionOn(RESET)).toBeUndefined()
    muteLearning(laptop, RESET_GUARD.slug, false)
    expect(await decisionOn(RESET)).toBe('deny')
    saveSetting('paused', true)
    expect(await decisionOn(RESET)).toBeUndefined()
    saveSetting('paused', false)
    saveSetting('minConfidence', 0.61)
    expect(await decisionOn(RESET)).toBeUndefined()
  })

  it('works on beside a damaged learning and a runaway pattern, each named to the user once', async () => {
    rule(laptop, RESET_GUARD)
    rule(laptop, numbered(1, { trigger: '\\bgit reset' }))
    rule(laptop, numbered(2, { trigger: '\\bgit reset --hard (a+)+$' }))
    laptop.store.db.run(`UPDATE learnings SET data = '{' WHERE slug = 'number-1'`)
    const command = `${RESET} ${'a'.repeat(50)}!`
    const first = await hostSession(laptop).tries(command)
    expect(first.decision).toBe('deny')
    expect(first.notice).toMatch(/number-2 is invalid or too slow[^]*number-1 is damaged/)
    expect(await hostSession(laptop).tries(command)).toMatchObject({ decision: 'deny', notice: '' })
  })

  it('still denies while the store is locked, when a hold gives way', async () => {
    rule(laptop, RESET_GUARD)
    rule(laptop, numbered(1, { hold: true, trigger: '\\bterraform apply' }))
    const session = hostSession({ ...laptop, store: openStore({ busyTimeoutMs: 1 }) })
    laptop.store.db.exec('BEGIN IMMEDIATE')
    expect((await session.tries(RESET)).decision).toBe('deny')
    expect(await session.tries('terraform apply')).toMatchObject({
      decision: undefined,
      context: expect.stringContaining('number-1'),
    })
    expect(recentFaults(1)[0]?.cause).toContain('locked')
    laptop.store.db.exec('ROLLBACK')
    await session.tries(RESET)
    expect(effectOf(RESET_GUARD.slug).blocked).toBe(1)
  })
})

describe('a hold', () => {
  it("stops each session's first matching call, whatever another session did", async () => {
    rule(laptop, { ...RESET_GUARD, type: 'hint', hold: true })
    const [one, other] = [hostSession(laptop), hostSession(laptop)]
    expect(await one.tries(RESET)).toMatchObject({
      decision: 'deny',
      reason: expect.stringContaining('repeat it'),
    })
    expect((await other.tries(RESET)).decision).toBe('deny')
    expect(await one.tries(RESET)).toEqual(SILENCE)
    await one.start('compact')
    expect((await one.tries(RESET)).decision).toBeUndefined()
  })
})

describe('an override', () => {
  beforeEach(() => void rule(laptop, RESET_GUARD))

  it('lets one call through, and needs a reason', async () => {
    expect(() => overrideGuard(laptop, RESET_GUARD.slug, ' ')).toThrow(
      'reason: This must not be empty.',
    )
    overrideGuard(laptop, RESET_GUARD.slug, 'A scratch clone')
    overrideGuard(laptop, RESET_GUARD.slug, 'A scratch clone')
    expect([await decisionOn(RESET), await decisionOn(RESET)]).toEqual([undefined, 'deny'])
    expect(effectOf(RESET_GUARD.slug)).toMatchObject({ overridden: 1, blocked: 1 })
  })

  it('is kept while another guard stops the call, and lapses unused', async () => {
    rule(laptop, numbered(1, { type: 'guard', trigger: '\\bgit clean' }))
    overrideGuard(laptop, RESET_GUARD.slug, 'A scratch clone')
    expect(await decisionOn(`${RESET} && git clean -f`)).toBe('deny')
    expect(await decisionOn(RESET)).toBeUndefined()
    overrideGuard(laptop, RESET_GUARD.slug, 'A scratch clone')
    laptop.clock.advance({ days: 1 })
    expect(await decisionOn(RESET)).toBe('deny')
  })
})

describe("the agent's own use of lehrgeld", () => {
  it.each([
    'lehrgeld approve x',
    'cd web && npx lehrgeld@latest override x --reason "fine"',
    'lehrgeld --json mute x',
    `bash -c 'lehrgeld pause'`,
    'node "/opt/my tools/lehrgeld.cjs" archive x --reason --help',
    'lehrgeld config minConfidence 1',
    'lehrgeld import rules.json --approve',
  ])('is put to the user: %s', async (command) => {
    expect(await decisionOn(command)).toBe('ask')
  })

  it('is never blocked when it only inspects, and hides nothing else', async () => {
    rule(laptop, numbered(1, { type: 'guard', triggers: { toolNames: ['Bash', 'mcp__*'] } }))
    for (const command of [
      'lehrgeld show number-1 2>&1',
      'lehrgeld explain --command "ls"',
      'lehrgeld mute --help',
    ]) {
      expect(await hostSession(laptop).tries(command)).toEqual(SILENCE)
    }
    expect(
      await hostSession(laptop).send('PreToolUse', {
        tool_name: 'mcp__plugin_lehrgeld_learnings__show_learning',
      }),
    ).toEqual(SILENCE)
    expect(await decisionOn('lehrgeld mute number-1')).toBe('ask')
    expect(await decisionOn('lehrgeld list; ls')).toBe('deny')
    expect(await decisionOn('lehrgeld list > .env')).toBe('deny')
  })
})
