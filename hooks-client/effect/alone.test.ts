// Without a server, through the built command.
import { expect, it } from 'vitest'
import { hostSession, rule } from '@/hooks-client/hooks/testing/session'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { startMcp } from '@/hooks-client/testing/mcp'
import { testClock } from '@/lib/domain/testing/samples'
import { ignoreHint, USE_PNPM } from './testing/lessons'

function setUp() {
  const laptop = makeLaptop(undefined, testClock(new Date().toISOString()))
  const terminal = makeTerminal(laptop.checkout.root)
  terminal.env.LEHRGELD_HOME = laptop.home
  return { laptop, terminal, printed: (...args: string[]) => terminal.run(args).stdout }
}

it('shows the record, and offers a proposal in the audit until it is answered', async () => {
  const { laptop, terminal, printed } = setUp()
  rule(laptop, USE_PNPM)
  await ignoreHint(laptop, 5)
  expect(printed('show', 'use-pnpm')).toContain('It prevented the mistake in 0 of 5 known cases')
  expect(printed('stats')).toMatch(/Mistakes that still repeat\n.*\nuse-pnpm +5 +0 +0 +5 /)
  expect(printed('audit')).toContain(
    'use-pnpm: Make it a guard\nThe mistake came again in 5 of 5 known cases.\nWould have fired 10 times in 10 commands',
  )
  expect(printed('explain', '--learning', 'use-pnpm')).toMatch(/5 +npm install dayjs/)

  const host = await startMcp(terminal)
  host.answers.push({ decision: 'decline' })
  expect((await host.call('audit_learnings')).text).toContain('use-pnpm stays as it is')
  await host.stop()
  expect(terminal.run(['accept', 'use-pnpm'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing is proposed'),
  })
  await ignoreHint(laptop, 5)
  expect(terminal.json(['accept', 'use-pnpm'])).toMatchObject({ type: 'guard' })
  expect((await hostSession(laptop).tries('npm install')).decision).toBe('deny')
  expect(terminal.json(['audit']).proposals).toEqual([])
})

it('flags a flawed trigger in the save dialog and in the audit', async () => {
  const { laptop, terminal, printed } = setUp()
  await hostSession(laptop).ran('npm install zod')
  const host = await startMcp(terminal)
  const en = { ...USE_PNPM.text.en, correction: 'Always run `npm install --save-exact`.' }
  await host.call('save_learning', { ...USE_PNPM, text: { en } })
  await host.stop()
  const flaw = 'The triggers also fire on the right way: npm install --save-exact'
  expect(host.forms[0]?.message).toContain(flaw)
  expect(host.forms[0]?.message).toContain('Would have fired once in 1 command on this machine.')
  expect(printed('audit')).toContain(flaw)
})

it('counts the same correction as a repeat, and offers a guard against the very command', async () => {
  const { laptop, terminal } = setUp()
  const { slug, text, language } = USE_PNPM
  rule(laptop, { slug, text, language })
  const command = 'npm install @acme/ui@^2.* --prefix=$APP'
  const host = await startMcp(terminal)
  host.answers.push({ decision: 'yes' })
  const reply = await host.call('save_learning', { text, language, examples: { fires: [command] } })
  await host.stop()
  expect(reply.text).toContain('It counts as a repeat. The user made it a guard.')
  expect(findLearning(laptop.store, slug).tally).toMatchObject({
    observations: 2,
    effect: { repeated: 1 },
  })
  expect(terminal.json<unknown[]>(['list'])).toHaveLength(1)
  const session = hostSession(laptop)
  expect((await session.tries(command)).decision).toBe('deny')
  expect((await session.tries('npm install @acme/ui@^2.5 --prefix=$APP')).decision).toBeUndefined()
})
