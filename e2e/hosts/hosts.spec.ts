// A team that mixes coding agents. Only the models are scripted.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '@/hooks-client/machine/files'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { lehrgeld, runClaude } from '../claude-code/driver'
import { expect, test, workstationIn } from '../claude-code/test'
import { open, signIn } from '../harness/browser'
import type { Home } from '../harness/cli'
import type { Server } from '../harness/server'
import { trustHooks } from './codex-trust'
import {
  codex,
  copilot,
  copilotWithPatches,
  gemini,
  prepareHost,
  runHost,
  type Driver,
} from './drivers'

const DRIVERS = {
  Codex: codex,
  Copilot: copilot,
  'Copilot with patches': copilotWithPatches,
  Gemini: gemini,
}
const PNPM = {
  language: 'en',
  text: PNPM_TEXT,
  topic: 'Node',
  taskWords: ['package', 'dependency', 'install'],
}
const CENTS = {
  language: 'en',
  text: {
    de: { rule: 'Preise als ganze Cent speichern, nie als Gleitkommazahl.' },
    en: { rule: 'Keep prices as whole cents, never as floats.' },
  },
  topic: 'Money',
  taskWords: ['price', 'total', 'round'],
}
const RESET_GUARD = {
  slug: 'no-hard-reset',
  type: 'guard',
  summary: 'Never reset the working tree with --hard.',
  problem: 'A day of uncommitted work was lost.',
  solution: 'Put changes aside with git stash -u.',
  triggers: { commandPatterns: ['\\bgit\\s+reset\\s+--hard'], toolNames: ['Bash'] },
}
const GENERATED_GUARD = {
  slug: 'generated-files',
  type: 'guard',
  summary: 'Never edit generated files by hand.',
  problem: 'The generator overwrote the change.',
  solution: 'Change the schema, and run the generator.',
  triggers: { pathPatterns: ['generated/**'], toolNames: ['Edit'] },
}
const ECHO_HINT = {
  slug: 'printf-for-echo',
  summary: 'Print with printf, whose output is the same in each shell.',
  problem: 'A script printed -e on macOS.',
  solution: 'Write printf in place of echo.',
  triggers: { commandPatterns: ['\\becho\\b'] },
}

/** A person with a checkout and one connected host, who logs in if there is a server. */
async function laptop(home: Home, driver?: Driver, server?: Server) {
  const workstation = workstationIn(home)
  const ok = (...args: string[]) => home.ok(args, { cwd: workstation.cwd })
  if (driver) prepareHost(driver, workstation)
  await ok('setup', '--host', driver?.name ?? 'claude-code')
  if (server) {
    const { email } = await server.addUser(`${driver?.name ?? 'claude'}@example.com`, 'member')
    await ok('login', server.url, '--token', await server.addToken(email))
  }
  return {
    ...workstation,
    ok,
    doctor: () => home.run(['doctor', '--host', driver!.name], workstation),
  }
}

for (const [title, driver] of Object.entries(DRIVERS)) {
  test(`${title} and Claude Code share their rules`, async ({
    page,
    newServer,
    newHome,
    newSession,
  }) => {
    const server = await newServer()
    await server.set('publish', 'author')
    const claude = await laptop(newHome(), undefined, server)
    const other = await laptop(newHome(), driver, server)

    await test.step('a user of Claude Code publishes a rule and two guards', async () => {
      const session = await newSession(claude)
      await session.say('No, we use pnpm here', [lehrgeld('save_learning', PNPM)], {
        answers: [{ decision: 'approve' }],
      })
      for (const learning of [RESET_GUARD, GENERATED_GUARD, ECHO_HINT]) {
        await claude.ok('add', JSON.stringify(learning))
        await claude.ok('approve', learning.slug)
      }
      await claude.ok('sync')
    })

    await test.step('a reviewer approves the guards, which need a second person', async () => {
      await signIn(page, server, await server.addUser('reviewer@example.com', 'reviewer'))
      const guards = [RESET_GUARD.slug, GENERATED_GUARD.slug]
      await expect(async () => {
        await open(page, `${server.url}/inbox`)
        const approve = page.getByRole('button', { name: /^Approve/ }).first()
        if (await approve.isVisible()) {
          await approve.click()
          await expect(page.getByText(/^Approved/).first()).toBeVisible()
        }
        await other.ok('sync')
        const held: { slug: string }[] = JSON.parse(await other.ok('list', '--json'))
        expect(held.map(({ slug }) => slug)).toEqual(expect.arrayContaining(guards))
      }).toPass({ timeout: 60_000 })
    })

    if (driver === codex)
      await test.step('until the user trusts the hooks, they do not run, and doctor says so', async () => {
        expect((await runHost(driver, other, 'Hello')).sent).not.toContain('<lehrgeld>')
        expect(await other.doctor()).toMatchObject({
          status: 1,
          stdout: expect.stringContaining('until you trust'),
        })
        await trustHooks(other)
      })

    await test.step('the rule arrives at a prompt, and the guards stop a command and an edit', async () => {
      expect(await other.doctor()).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Guards hold.'),
      })
      const [generated, free] = [
        join(other.cwd, 'generated', 'api.ts'),
        join(other.cwd, 'notes.txt'),
      ]
      replaceFile(generated, 'before\n')
      const { requests, sent } = await runHost(
        driver,
        other,
        'Install the date-fns package with npm',
        [
          driver.shell('touch ran && git reset --hard'),
          driver.edit(generated, 'before', 'after'),
          driver.write(free, 'written'),
          driver.shell('echo hello'),
          driver.shell('touch decided && lehrgeld pause'),
        ],
      )
      expect(requests[0]).toContain(PNPM_TEXT.en.rule)
      expect(requests[1]).toContain(RESET_GUARD.solution)
      expect(requests[2]).toContain(GENERATED_GUARD.solution)
      expect(sent).toContain(ECHO_HINT.summary)
      expect(['ran', 'decided'].filter((name) => existsSync(join(other.cwd, name)))).toEqual([])
      expect([generated, free].map((path) => readFileSync(path, 'utf8').trim())).toEqual([
        'before',
        'written',
      ])
    })

    await test.step('a correction waits for its author, and then reaches Claude Code', async () => {
      const { requests, sent } = await runHost(
        driver,
        other,
        'No, we always keep prices as whole cents',
        [driver.lehrgeld('save_learning', CENTS)],
      )
      expect(requests[0]).toContain('may have stated a rule')
      expect(sent).toContain('It stays pending.')
      await other.ok('approve', /lehrgeld approve ([\w-]+)/.exec(sent)![1]!)
      await other.ok('sync')
      await claude.ok('sync')
      expect((await runClaude(claude, ['-p', 'Round the prices in the total'])).sent).toContain(
        CENTS.text.en.rule,
      )
    })
    // This waits for the syncs that the sessions have started, before their folders are removed.
    for (const { ok } of [claude, other]) await ok('sync')
  })
}

for (const driver of [codex, copilot, gemini]) {
  test(`${driver.name} works from the two variables, also in GitHub Actions`, async ({
    newServer,
    newHome,
  }) => {
    const server = await newServer()
    await server.set('publish', 'author')
    const author = await laptop(newHome(), undefined, server)
    await author.ok('add', JSON.stringify(ECHO_HINT))
    await author.ok('approve', ECHO_HINT.slug)
    await author.ok('sync')
    const token = await server.addToken('claude@example.com')
    const variables = { LEHRGELD_URL: server.url, LEHRGELD_TOKEN: token }

    const container = await laptop(newHome(), driver)
    if (driver === codex) await trustHooks(container)
    Object.assign(container.env, variables)
    const job = await laptop(newHome({ ...variables, GITHUB_SHA: 'made-up' }), driver)
    if (driver === codex) await trustHooks(job)
    for (const machine of [container, job]) {
      const script = [driver.shell('echo hello')]
      expect((await runHost(driver, machine, 'Greet', script)).sent).toContain(ECHO_HINT.summary)
      expect(JSON.parse(await machine.ok('status', '--json')).failure).toBeNull()
      await machine.ok('sync')
    }
  })

  test(`${driver.name} remembers a fix, and leaves sessions that scan reads`, async ({
    newHome,
  }) => {
    const user = await laptop(newHome(), driver)
    if (driver === codex) await trustHooks(user)
    replaceFile(
      join(user.cwd, 'start.js'),
      "if (!process.env.APP_MODE) throw new Error('APP_MODE is not set')",
    )
    const [failing, fixed] = [
      driver.shell('node start.js'),
      driver.shell('APP_MODE=test node start.js'),
    ]
    await runHost(driver, user, 'No, we always use pnpm here', [failing, fixed])

    const { sent } = await runHost(driver, user, 'Start the app', [failing])
    expect(sent).toContain('APP_MODE=test')
    expect(sent, 'Slash commands take no room in the context').not.toContain('lehrgeld-translate')

    // Another store has not seen these sessions through its hooks.
    user.env.LEHRGELD_HOME = join(user.env.HOME!, 'another')
    expect(JSON.parse(await user.ok('scan', '--json')).leads).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          kind: 'correction',
          times: 1,
          text: 'No, we always use pnpm here',
        }),
        expect.objectContaining({ kind: 'fix', text: expect.stringContaining('APP_MODE=test') }),
      ]),
    )
  })
}
