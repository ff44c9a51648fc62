import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { wireFor } from '@/hooks-client/hosts/all/wires'
import { filesInPatch } from '@/hooks-client/hosts/patch'
import { heardBy, PLAYERS, type Player, type Sent } from '@/hooks-client/hosts/testing/players'
import { recentFaults } from '@/hooks-client/machine/fault-log'
import { flagValue } from '@/hooks-client/machine/flags'
import { recentSessions } from '@/hooks-client/store/sessions/activity'
import { makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { answerPayload } from './handle'
import { hostSession, numbered, RESET_GUARD, rule } from './testing/session'

const SILENCE = { context: '', denied: '', asked: '' }
const NO_PYTHON = (shell: string) => `${shell}: python: command not found`
let sessions = 0

function sessionOn(player: Player, laptop = makeLaptop()) {
  const [id, folder] = [`${player.host}-${++sessions}`, scratchFolder()]
  const print = (sent: Sent) => {
    const { args, payload } = player.wrap(sent, id, laptop.checkout.root)
    return answerPayload(
      { ...payload },
      () => laptop.store,
      wireFor(args),
      flagValue(args, '--event'),
    )
  }
  const send = async (sent: Sent) => heardBy(player, await print(sent))
  return {
    laptop,
    print,
    send,
    tries: (tool) => send(player.before(tool)),
    ran: (command, exitCode = 0, output = '') =>
      send(player.after(player.shell(command), exitCode, output, folder)),
  }
}

describe.each(Object.values(PLAYERS))('on $host', (player) => {
  const { shell, write, edit, mcp } = player

  it('notices a stated rule, and recalls what fits a prompt', async () => {
    const { laptop, send } = sessionOn(player)
    rule(laptop, {
      slug: 'cents',
      summary: 'Keep prices as whole cents, never as floats.',
      problem: 'Rounding lost a cent in the invoice total.',
      solution: 'Store and add up integer cents.',
    })
    expect((await send(player.start)).context).toContain('save_learning')
    expect(await send(player.prompt('Good morning'))).toEqual(SILENCE)
    expect((await send(player.prompt('Round the prices in the invoice total'))).context).toContain(
      '[cents]',
    )
    expect((await send(player.prompt('No, we always use pnpm here'))).context).toMatch(
      /stated a rule:\n> No, we always use pnpm here\n/,
    )
  })

  it('gives the rules of the start once more after each compaction', async () => {
    const { laptop, send, ran } = sessionOn(player)
    rule(laptop, numbered(1, { type: 'directive' }))
    expect((await send(player.start)).context).toContain('[number-1]')
    for (const next of [() => send(player.prompt('Good morning')), () => ran('ls')]) {
      const heard = (await send(player.compaction)).context + (await next()).context
      expect(heard.match(/\[number-1\]/g)).toHaveLength(1)
      expect(heard).toContain('save_learning')
      expect(await next()).toEqual(SILENCE)
    }
  })

  it('repeats neither those rules nor a hint for the calls right after a compaction', async () => {
    const { laptop, send, tries, ran } = sessionOn(player)
    rule(laptop, numbered(1, { type: 'directive' }))
    rule(laptop, numbered(2, { triggers: { commandPatterns: ['^ls'] } }))
    await send(player.start)
    const heard = [await send(player.compaction)]
    for (let turn = 0; turn < 2; turn++)
      heard.push(await tries(shell('ls')), ...(await Promise.all([ran('ls'), ran('ls')])))
    const all = heard.map(({ context }) => context).join()
    expect(all.match(/\[number-\d\]/g).sort()).toEqual(['[number-1]', '[number-2]'])
    expect(all.match(/save_learning/g)).toHaveLength(1)
  })

  it('applies triggers that name Bash, Edit or an MCP tool', async () => {
    const { laptop, tries } = sessionOn(player)
    const guard = (number, triggers) => rule(laptop, numbered(number, { type: 'guard', triggers }))
    guard(1, { ...RESET_GUARD.triggers, toolNames: ['Bash'] })
    guard(2, { pathPatterns: ['generated/**'], toolNames: ['Edit'] })
    guard(3, { pathPatterns: ['*.ts'], contentPatterns: ['debugger'] })
    guard(4, { toolNames: ['mcp__issue-tracker__close_issue'] })
    const stoppedBy = async (tool) => /number-(\d)/.exec((await tries(tool)).denied)?.[1]
    expect(await stoppedBy(shell('cd src && git reset --hard'))).toBe('1')
    expect(await stoppedBy(edit('generated/a.ts', 'let a'))).toBe('2')
    expect(await stoppedBy(write(`${laptop.checkout.root}/generated/b.ts`, 'let b'))).toBe('2')
    expect(await stoppedBy(edit('src/a.ts', 'debugger'))).toBe('3')
    expect(await stoppedBy(mcp('issue-tracker', 'close_issue'))).toBe('4')
    for (const harmless of [
      shell('git status'),
      edit('a.md', 'debugger'),
      mcp('issue-tracker', 'list'),
    ])
      expect(await tries(harmless)).toEqual(SILENCE)
  })

  it('holds a call once, and delivers a hint once', async () => {
    const { laptop, tries, ran } = sessionOn(player)
    rule(laptop, numbered(1, { hold: true, triggers: { commandPatterns: ['\\bgit push\\b'] } }))
    rule(laptop, numbered(2, { triggers: { commandPatterns: ['\\bgit stash\\b'] } }))
    expect((await tries(shell('git push'))).denied).toContain('[number-1]')
    expect((await tries(shell('git push'))).denied).toBe('')
    const around = async () =>
      (await tries(shell('git stash'))).context + (await ran('git stash')).context
    expect((await around()).match(/\[number-2\]/g)).toHaveLength(1)
    expect(await around()).toBe('')
  })

  it('never lets the agent decide for the user', async () => {
    const { tries } = sessionOn(player)
    const { denied, asked } = await tries(shell('lehrgeld approve anything'))
    expect(player.host === 'copilot' ? asked : denied).toContain('lehrgeld approve anything')
    expect(await tries(shell('lehrgeld list'))).toEqual(SILENCE)
  })

  it('learns the fix for an error, which Claude Code then gets too', async () => {
    const { laptop, ran } = sessionOn(player)
    await ran('grep -r nothing src', 1)
    await ran('python report.py', 127, NO_PYTHON('/usr/bin/bash: line 4'))
    await ran('python3 report.py')
    expect(recentSessions(laptop.store, 1)).toMatchObject([{ errorsMet: 1, fixesCaptured: 1 }])
    const again = await sessionOn(player, laptop).ran(
      'python seed.py',
      127,
      NO_PYTHON('/usr/bin/bash: line 4'),
    )
    expect(again.context).toContain('python3')
    const claude = await hostSession(laptop).failed(
      'python seed.py',
      NO_PYTHON('/bin/bash: line 1'),
    )
    expect(claude.context).toContain('python3')
  })

  it('answers fields of any type without a fault', async () => {
    const { print } = sessionOn(player)
    const tools = [shell(''), write('', ''), edit('', ''), mcp('a', 'b')]
    const events = [
      player.start,
      player.prompt(''),
      ...tools.flatMap((tool) => [player.before(tool), player.after(tool, 1, '', scratchFolder())]),
    ]
    const spoiled = fc.asyncProperty(
      fc.constantFrom(...events),
      fc.nat(),
      fc.jsonValue(),
      async ([event, fields], at, value) => {
        const keys = Object.keys(fields)
        heardBy(
          player,
          await print([event, { ...fields, [keys[at % keys.length] ?? 'source']: value }]),
        )
      },
    )
    await fc.assert(spoiled, { numRuns: 60 })
    expect(recentFaults(10)).toEqual([])
  })
})

it('reads every file of a patch, also one that is moved or deleted', () => {
  const lines = [
    '*** Begin Patch',
    '*** Update File: a b.ts ',
    '*** Move to: c.ts',
    '@@',
    '-old',
    '+new',
    ' same',
    '+*** Add File: no',
    '*** Delete File: d.ts',
    '*** End Patch',
  ]
  expect(filesInPatch(lines.join('\r\n'))).toMatchObject([
    { path: 'a b.ts', content: 'new\n*** Add File: no' },
    { path: 'c.ts', content: 'new\n*** Add File: no' },
    { path: 'd.ts', content: '' },
  ])
})

it("guards a file against a patch from Codex's shell and from Copilot", async () => {
  const { laptop, tries } = sessionOn(PLAYERS.codex)
  rule(laptop, numbered(1, { type: 'guard', triggers: { pathPatterns: ['.env'] } }))
  const patch = '*** Begin Patch\n*** Delete File: .env\n*** End Patch'
  expect(
    (await tries(['Bash', { command: `apply_patch <<'EOF'\n${patch}\nEOF` }])).denied,
  ).toContain('number-1')
  expect((await sessionOn(PLAYERS.copilot, laptop).tries(['apply_patch', patch])).denied).toContain(
    'number-1',
  )
})

it("judges a command by its output where Codex's transcript does not tell", async () => {
  const { laptop, send } = sessionOn(PLAYERS.codex)
  const fields = {
    tool_name: 'Bash',
    tool_input: { command: 'python a.py' },
    tool_use_id: 'c',
    transcript_path: '/gone',
  }
  for (const tool_response of [NO_PYTHON('bash'), 'All is well'])
    await send(['PostToolUse', { ...fields, tool_response }])
  expect(recentSessions(laptop.store, 1)).toMatchObject([{ errorsMet: 1 }])
})

it("does not take a Copilot subagent's task for the user's words", async () => {
  const { laptop, send } = sessionOn(PLAYERS.copilot)
  const task = { prompt: 'No, we always use pnpm here', agentId: 'a', parentAgentId: 'p' }
  expect(await send(['userPromptSubmitted', task])).toEqual(SILENCE)
  expect(recentSessions(laptop.store, 1)).toEqual([])
})

it('does not take the text of a skill that Copilot expands for a stated rule', async () => {
  const { send } = sessionOn(PLAYERS.copilot)
  const prompt = 'The user explicitly invoked the "/release" skill.\n\nNo, we always use pnpm here'
  expect(await send(['userPromptSubmitted', { prompt }])).toEqual(SILENCE)
})

it('adds the fix to the error of a failed edit on Gemini, which drops other context there', async () => {
  const { laptop, send } = sessionOn(PLAYERS.gemini)
  const message = "Could not find an exact match for 'old_string' in 'a.txt'."
  const edited = (error?: object): Sent => [
    'AfterTool',
    { tool_name: 'replace', tool_input: { file_path: 'a.txt' }, tool_response: { error } },
  ]
  expect(await send(edited({ message }))).toEqual(SILENCE)
  await send(edited())
  const { denied } = await sessionOn(PLAYERS.gemini, laptop).send(edited({ message }))
  expect(denied.split('\n\n<lehrgeld>')).toEqual([
    message,
    expect.stringContaining('Read the file'),
  ])
})

it("gives Cursor JSON every time, and nothing through Claude Code's hooks", async () => {
  const { cursor } = PLAYERS
  const { laptop, print } = sessionOn(cursor)
  rule(laptop, RESET_GUARD)
  expect(await print(cursor.before(cursor.shell('ls')))).toBe('{}')
  expect(
    await hostSession(laptop, { cursor_version: '3.0' }).tries('git reset --hard'),
  ).toMatchObject({ decision: undefined })
})

it('keeps the rules of a missed start for a call in the project of the session', async () => {
  const player = Object.values(PLAYERS).find(({ host }) => host === 'gemini')
  const { laptop, send, ran } = sessionOn(player)
  rule(laptop, numbered(1, { type: 'directive' }))
  await send(player.start)
  await send(player.compaction)
  const dir_path = makeRepository('git@example.com:acme/blog.git', 'blog')
  const elsewhere = ['run_shell_command', { command: 'ls', dir_path }]
  expect(await send(player.after(elsewhere, 0, ''))).toEqual(SILENCE)
  expect((await ran('ls')).context).toContain('[number-1]')
})
