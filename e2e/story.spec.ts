// One person corrects their agent, and a teammate's agent knows. Only the model is scripted.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import type { Page } from '@playwright/test'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { bash, lehrgeld, runClaude, type Workstation } from './claude-code/driver'
import { expect, test, workstationIn } from './claude-code/test'
import { confirmDevice, open } from './harness/browser'
import type { Home } from './harness/cli'
import type { Server } from './harness/server'

const shell = (command: string, options: { cwd?: string; env: object }) =>
  promisify(execFile)('/bin/sh', ['-c', command], {
    ...options,
    env: options.env as NodeJS.ProcessEnv,
  })

const TASK = 'Install the date-fns package with npm'
const LESSON = {
  language: 'de',
  text: PNPM_TEXT,
  topic: 'Node',
  taskWords: ['package', 'dependency', 'install'],
  triggers: { commandPatterns: ['\\bnpm (?:install|i)\\b'] },
  examples: { fires: ['npm install date-fns'], passes: ['pnpm add date-fns'] },
}

async function signUp(page: Page, link: string, name: string, email?: string): Promise<void> {
  await open(page, link)
  await page.locator('[name=name]').fill(name)
  if (email) await page.locator('[name=email]').fill(email)
  await page.locator('[name=password]').fill('a password for the story')
  await page.keyboard.press('Enter')
  await page.waitForURL((url) => url.href !== link)
}

async function invite(admin: Page, server: Server, email: string): Promise<string> {
  await open(admin, `${server.url}/admin`)
  await admin.getByRole('button', { name: 'Invite someone' }).click()
  await admin.getByRole('dialog').locator('[name=email]').fill(email)
  await admin.keyboard.press('Enter')
  return admin.locator('code', { hasText: '/invite/' }).innerText()
}

/** Types the lines that the dashboard shows, with the client that the server hands out. */
async function connectLaptop(
  page: Page,
  server: Server,
  home: Home,
  remote: string,
): Promise<Workstation> {
  await open(page, `${server.url}/devices`)
  const [install, setup, login] = await page.locator('ol code').allInnerTexts()
  const prefix = join(home.path, 'npm')
  // npm alone keeps this machine's settings, to find its registry and its cache.
  await shell(`${install} --prefix "${prefix}" --prefer-offline --no-audit --no-fund`, {
    env: process.env,
  })
  home.env.PATH = join(prefix, 'bin') + delimiter + home.env.PATH
  const workstation = workstationIn(home, remote)
  await shell(setup!, workstation)

  const loggingIn = shell(login!, workstation)
  const link = await new Promise<string>((resolve, reject) => {
    loggingIn.catch(reject)
    loggingIn.child.stderr?.on('data', (text: string) => {
      const found = /http\S+\/device\S*/.exec(text)?.[0]
      if (found) resolve(found)
    })
  })
  await confirmDevice(page, link)
  await loggingIn
  return workstation
}

test('a correction on one laptop reaches the agent on another', async ({
  page: admin,
  newPage,
  newServer,
  newHome,
  newSession,
}) => {
  test.slow()
  const server = await newServer()
  const homes = { first: newHome(), second: newHome() }

  const [first, second] =
    await test.step('the admin signs up, and two people connect their laptops', async () => {
      await signUp(admin, await server.setupUrl(), 'Admin', 'admin@example.com')
      const links = [
        await invite(admin, server, 'first@example.com'),
        await invite(admin, server, 'second@example.com'),
      ]
      const join = async (
        link: string,
        name: string,
        home: Home,
        remote: string,
      ): Promise<Workstation> => {
        const page = await newPage()
        await signUp(page, link, name)
        return connectLaptop(page, server, home, remote)
      }
      return Promise.all([
        join(links[0]!, 'First', homes.first, 'git@example.com:acme/webshop.git'),
        join(links[1]!, 'Second', homes.second, 'https://example.com/acme/webshop'),
      ])
    })

  await test.step('the first corrects their agent, and makes it a fixed rule', async () => {
    const session = await newSession(first)
    await session.say('Füge bitte das Paket date-fns hinzu', [bash('echo npm install date-fns')])
    const corrected = await session.say(
      'Nein, wir nutzen hier pnpm',
      [lehrgeld('save_learning', LESSON), bash('echo pnpm add date-fns')],
      { answers: [{ decision: 'approve' }] },
    )
    expect(corrected.requests[0]).toMatch(/eine Regel genannt:\n> .*wir nutzen hier pnpm/)
    expect(corrected.dialogs).toEqual([
      expect.stringContaining(`eine feste Regel werden?\n\n${PNPM_TEXT.de.rule}`),
    ])
    expect(corrected.permissions.join()).not.toContain('save_learning')
    const knowledgeBase = readFileSync(join(first.cwd, '.claude', 'knowledge-base.md'), 'utf8')
    expect(knowledgeBase).toContain(PNPM_TEXT.de.rule)
    expect(knowledgeBase).toContain('[Source: learning-db #')
  })

  await test.step('it reaches the inbox by itself, and nobody else before it is approved', async () => {
    await expect(async () => {
      await open(admin, `${server.url}/inbox`)
      await expect(admin.getByText(PNPM_TEXT.de.mistake).first()).toBeVisible({ timeout: 1000 })
    }).toPass()
    await expect(admin.getByText(PNPM_TEXT.en.mistake).first()).toBeVisible()
    await shell('lehrgeld sync', second)
    expect((await runClaude(second, ['-p', TASK])).sent).not.toContain('pnpm')

    await admin.getByRole('button', { name: /^Approve/ }).click()
    await expect(admin.getByText(/^Approved: /)).toBeVisible()
  })

  await test.step("the second's agent gets it in English; another repository gets nothing", async () => {
    // Laptops ask by themselves twice a minute, which this test does not wait for.
    await shell('lehrgeld sync', second)
    const elsewhere = workstationIn(homes.second, 'git@example.com:acme/intranet.git', 'intranet')
    const [here, there] = await Promise.all(
      [second, elsewhere].map((workstation) => runClaude(workstation, ['-p', TASK])),
    )
    expect(here!.sent).toMatch(
      /<lehrgeld>\nTeam note \[[\w-]+\]: Use pnpm instead of npm in this repository\./,
    )
    expect(there!.sent).toContain('<lehrgeld>')
    expect(there!.sent).not.toContain('pnpm')
  })

  await test.step('with the server stopped, all but the syncing works, and nothing is lost', async () => {
    await server.stop()
    const text = {
      en: {
        rule: 'Keep prices as whole cents, never as floats.',
        mistake: 'Rounding lost a cent in the total.',
        correction: 'Store and add up integer cents.',
      },
    }
    const session = await newSession(second)
    const turn = await session.say(TASK, [lehrgeld('save_learning', { text, topic: 'Money' })], {
      answers: [{ decision: 'approve' }],
    })
    expect(turn.requests[0]).toContain(PNPM_TEXT.en.rule)
    expect(turn.sent).toContain('The user made it a fixed rule.')
    await expect(shell('lehrgeld sync', second)).rejects.toThrow(server.url)

    await server.start()
    await shell('lehrgeld sync', second)
    await open(admin, `${server.url}/inbox`)
    await expect(admin.getByText(text.en.rule).first()).toBeVisible()
  })
})
