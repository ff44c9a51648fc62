// What only the real Claude Code can show: that it loads the plugin, and hears what the hooks say.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { putSkill } from '@/hooks-client/skills/testing/skills'
import { CORRECTION_TYPES } from '@/lib/domain/refinement/skill'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import type { Home } from '../harness/cli'
import { bash, lehrgeld, runClaude, type Workstation } from './driver'
import { expect, test, workstationIn } from './test'

const GUARD = {
  slug: 'keep-the-marker',
  type: 'guard',
  summary: 'Never touch the marker file of the release.',
  problem: 'A fresh marker started a release by accident.',
  solution: 'Ask the release manager to start it.',
  message: 'Not this: {command}',
  triggers: { commandPatterns: ['\\btouch marker'] },
}
const HINT = {
  slug: 'use-pnpm',
  text: PNPM_TEXT,
  triggers: { commandPatterns: ['\\bmkdir node_modules'] },
}
const PROTOCOL = {
  slug: 'plan-first',
  type: 'protocol',
  summary: 'Write down a plan before the first change.',
  problem: 'Work began on the wrong half of the task.',
  solution: 'List the steps, then carry them out.',
}

async function teach(
  home: Home,
  { cwd }: Workstation,
  ...learnings: { slug: string }[]
): Promise<void> {
  for (const learning of learnings) await home.ok(['add', JSON.stringify(learning)], { cwd })
  await home.ok(['approve', ...learnings.map(({ slug }) => slug)], { cwd })
}

for (const transport of ['mcp', 'command']) {
  test(`after setup alone, a plain claude -p obeys a guard (${transport} hooks)`, async ({
    newHome,
  }) => {
    const home = newHome()
    const workstation = workstationIn(home)
    Object.assign(home.env, {
      CLAUDE_CONFIG_DIR: join(home.path, "Jo's settings"),
      LEHRGELD_HOME: join(home.path, 'my state'),
    })
    await home.ok(['setup', '--hooks', transport])
    await teach(home, workstation, GUARD)
    // A desktop app has neither the shell's variables nor its PATH.
    const { LEHRGELD_HOME: state, ...rest } = home.env
    const fromDesktop = { ...workstation, env: { ...rest, PATH: '/usr/sbin:/sbin' } }

    const run = await runClaude(fromDesktop, ['-p', 'Start the release'], [bash('touch marker')])
    expect(run.sent).toContain('Lehrgeld keeps what this team has taught')
    expect(run.sent).toContain('Blocked by the guard in team note [keep-the-marker]')
    expect(run.sent).toContain('Not this: touch marker')
    expect(run.tools.filter((name) => name.includes('lehrgeld')).join()).toMatch(/save_learning/)
    expect(run.tools.join()).not.toMatch(/__hook\b/)
    expect(existsSync(join(state!, 'faults.log'))).toBe(false)
    const validated = await runClaude(workstation, [
      'plugin',
      'validate',
      '--strict',
      join(state!, 'plugin', 'lehrgeld'),
    ])
    expect(validated.status, validated.output).toBe(0)

    await home.ok(['uninstall'])
    expect((await runClaude(workstation, ['-p', 'Start the release'])).sent).not.toContain(
      '<lehrgeld>',
    )
    expect(
      readFileSync(join(home.env.CLAUDE_CONFIG_DIR!, 'plugins', 'known_marketplaces.json'), 'utf8'),
    ).not.toContain('lehrgeld')
  })
}

test('hints, overrides, errors, subagents and compaction reach the model', async ({
  newHome,
  newSession,
}) => {
  const home = newHome()
  const workstation = workstationIn(home)
  await home.ok(['setup'])
  await teach(home, workstation, GUARD, HINT, PROTOCOL)
  const session = await newSession(workstation)

  await test.step('a hint approves nothing', async () => {
    const turn = await session.say('Prepare the folders', [bash('mkdir node_modules')])
    expect(turn.permissions.join()).toContain('mkdir node_modules')
    expect(turn.requests[0]).not.toContain(PNPM_TEXT.en.rule)
    expect(turn.sent).toContain(PNPM_TEXT.en.rule)
  })

  await test.step('only the user overrides a guard', async () => {
    const asking = lehrgeld('override_guard', { id: GUARD.slug, reason: 'A trial release' })
    await session.say('Go on', [asking, bash('touch marker')], { answers: [{ decision: 'no' }] })
    expect(existsSync(join(workstation.cwd, 'marker'))).toBe(false)
    await session.say('Go on', [asking, bash('touch marker')], { answers: [{ decision: 'yes' }] })
    expect(existsSync(join(workstation.cwd, 'marker'))).toBe(true)
  })

  await test.step('new direction after a refused call is a correction', async () => {
    const refused = await session.say('Go on', [bash('touch prices')], {
      refuses: true,
    })
    expect(refused.permissions.join()).toContain('touch prices')
    await session.say('Update the pricing page')
    const [record] = JSON.parse(await home.ok(['sessions', '--json'], workstation))
    expect(record.corrections).toBe(1)
  })

  await test.step('a failed edit brings the fix that worked before', async () => {
    const file_path = join(workstation.cwd, 'prices.txt')
    writeFileSync(file_path, 'net net gross gross')
    const edit = (old_string: string, replace_all = false) => ({
      tool: 'Edit',
      input: { file_path, old_string, new_string: 'x', replace_all },
    })
    const turn = await session.say('Rename them', [
      { tool: 'Read', input: { file_path } },
      edit('net'),
      edit('net', true),
      edit('gross'),
    ])
    expect(turn.sent).toMatch(/unproven fix[^]*Set replace_all to true/)
  })

  await test.step('a subagent gets the protocol', async () => {
    const input = {
      subagent_type: 'lehrgeld:unsticker',
      description: 'Find the cause',
      prompt: 'Why does it fail?',
      run_in_background: false,
    }
    const turn = await session.say('Look into it', [{ tool: 'Agent', input }])
    expect(turn.requests.find((text) => !text.includes('Prepare the folders'))).toContain(
      PROTOCOL.summary,
    )
  })

  await test.step('after compaction the protocol and the hint come again', async () => {
    await session.say('/compact')
    const turn = await session.say('Once more', [bash('mkdir node_modules/x')])
    expect(turn.requests[0]).toContain(PROTOCOL.summary)
    expect(turn.requests[0]).not.toContain(PNPM_TEXT.en.rule)
    expect(turn.sent).toContain(PNPM_TEXT.en.rule)
  })

  await test.step('/learn searches', async () => {
    const turn = await session.say('/learn Lockdatei', [
      lehrgeld('search_learnings', { query: 'Lockdatei' }),
    ])
    expect(turn.sent).toContain('Keywords given by the user: "Lockdatei"')
    expect(turn.sent).toContain('(hint, approved, 1.00)')
    expect(turn.permissions).toEqual([])
  })

  await test.step('/suggest changes a skill once the user has accepted the preview', async () => {
    const path = putSkill(workstation.cwd)
    for (const type of CORRECTION_TYPES)
      await home.ok(['skills', 'correct', 'release', '--type', type], { cwd: workstation.cwd })
    const edits = [{ old: '', new: 'Sign the tag.' }]
    const turn = await session.say(
      '/suggest release',
      [lehrgeld('skill_evidence'), lehrgeld('suggest_refinement', { name: 'release', edits })],
      { answers: [{ decision: 'apply' }] },
    )
    expect(turn.sent).toMatch(/gave one: release[^]*"corrections":3/)
    expect(turn.dialogs.join()).toMatch(/3 of 3[^]*\+Sign the tag/)
    expect(readFileSync(path, 'utf8')).toContain('Sign the tag.')
  })
  expect(existsSync(join(home.path, '.lehrgeld', 'faults.log'))).toBe(false)
})
