// The real Claude Code behind a client that declines every dialog unseen, as some editors do.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, lehrgeld, runClaude } from './driver'
import { expect, test, workstationIn } from './test'

const GUARD = {
  slug: 'keep-the-marker',
  type: 'guard',
  summary: 'Never touch the marker file of the release.',
  problem: 'A fresh marker started a release by accident.',
  solution: 'Ask the release manager to start it.',
  triggers: { commandPatterns: ['\\btouch marker'] },
}
const APPROVE = `lehrgeld approve ${GUARD.slug}`
const REASON = 'A trial release needs touch marker'
const OVERRIDE = `lehrgeld override ${GUARD.slug} --reason '${REASON}'`

test('without a dialog, the user approves and overrides in the permission prompt', async ({
  newHome,
  newSession,
}) => {
  const home = newHome()
  // No `lehrgeld` is on this PATH, and the user has allowed every shell command.
  const workstation = { ...workstationIn(home), env: { ...home.env, PATH: '/usr/bin:/bin' } }
  const allowed = ['--allowedTools', 'Bash']
  await home.ok(['setup'])
  const session = await newSession(workstation, allowed)
  const editor = { declinesDialogs: true }
  const status = async () =>
    JSON.parse(await home.ok(['show', GUARD.slug, '--json'], { cwd: workstation.cwd })).status

  await test.step('a declined dialog is not a refusal', async () => {
    const turn = await session.say('Go on', [lehrgeld('save_learning', GUARD)], editor)
    expect(turn.dialogs).toHaveLength(1)
    expect(turn.sent).toContain('could not ask the user')
    expect(turn.sent).toContain(`\n${APPROVE}`)
    expect(await status()).toBe('pending')
  })

  await test.step('the agent cannot approve alone', async () => {
    await runClaude(workstation, ['-p', 'Go on', ...allowed], [bash(APPROVE)])
    await session.say('Go on', [bash(APPROVE)], { ...editor, refuses: true })
    expect(await status()).toBe('pending')
  })

  await test.step('that no is not a correction of the agent', async () => {
    await session.say('Update the pricing page')
    const records = JSON.parse(await home.ok(['sessions', '--json'], workstation))
    expect(records).toMatchObject([{ corrections: 0 }, { corrections: 0 }])
  })

  await test.step('a yes to the prompt, which shows the rule, approves it', async () => {
    const turn = await session.say('Go on', [bash(APPROVE)], editor)
    expect(turn.permissions).toEqual([expect.stringContaining(GUARD.summary)])
    expect(await status()).toBe('approved')
  })

  await test.step('the guard lets its override pass, and then one call', async () => {
    const asking = lehrgeld('override_guard', { id: GUARD.slug, reason: REASON })
    const blocked = await session.say('Go on', [asking, bash('touch marker')], editor)
    expect(blocked.sent).toContain(`\n${OVERRIDE}`)
    expect(existsSync(join(workstation.cwd, 'marker'))).toBe(false)

    const script = [bash(OVERRIDE), bash('touch marker'), bash('touch marker2')]
    const turn = await session.say('Go on', script, editor)
    expect(turn.permissions).toEqual([expect.stringContaining(GUARD.summary)])
    expect(turn.permissions[0]).toContain(`Reason: ${REASON}`)
    expect(existsSync(join(workstation.cwd, 'marker'))).toBe(true)
    expect(existsSync(join(workstation.cwd, 'marker2'))).toBe(false)
  })
  expect(existsSync(join(home.path, '.lehrgeld', 'faults.log'))).toBe(false)
})
