// A fresh container with nothing but two variables, and a service's token from the dashboard.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { serviceWords } from '@/lib/i18n/dashboard/services'
import { button, dialog, row, submit } from '../dashboard/parts'
import { open, signIn } from '../harness/browser'
import { freePort } from '../harness/server'
import { bash, lehrgeld, runClaude } from './driver'
import { expect, test, workstationIn } from './test'

const words = serviceWords.en
const GUARD = {
  slug: 'keep-the-marker',
  type: 'guard',
  text: { en: { rule: 'Never touch the marker file of the release.' } },
  triggers: { commandPatterns: ['\\btouch marker'] },
}

test("an unattended agent's first session has the rules, and what it saves reaches the inbox", async ({
  newServer,
  newHome,
  page,
}) => {
  const server = await newServer()
  const admin = await server.addUser('ada@example.com', 'admin')
  const variables = (token: string) => ({ LEHRGELD_URL: server.url, LEHRGELD_TOKEN: token })
  await signIn(page, server, admin)

  const laptop = newHome(variables(await server.addToken(admin.email)))
  const shop = workstationIn(laptop)
  for (const args of [['link'], ['add', JSON.stringify(GUARD)], ['approve', GUARD.slug], ['sync']])
    await laptop.ok(args, shop)
  await open(page, `${server.url}/inbox`)
  await page.getByRole('button', { name: /^Approve/ }).click()
  await expect(page.getByText(/^Approved: /)).toBeVisible()

  await open(page, `${server.url}/admin/services`)
  await button(page, words.create).click()
  await dialog(page).locator('[name=service]').fill('Nightly build')
  await dialog(page).locator('[value=propose]').check()
  await submit(dialog(page))
  const token = await dialog(page).locator('code', { hasText: 'lgd_' }).innerText()

  // The image is built without the variables.
  expect((await fetch(`${server.url}/api/client/lehrgeld.tgz`)).ok).toBe(true)
  const container = newHome()
  await container.ok(['setup'])
  Object.assign(container.env, variables(token))
  const checkout = workstationIn(container)
  const save = lehrgeld('save_learning', { text: PNPM_TEXT, language: 'en', topic: 'Packages' })
  const { sent } = await runClaude(checkout, ['-p', 'Release'], [bash('touch marker'), save])
  expect(sent).toContain('Blocked by the guard in team note [keep-the-marker]')
  expect(sent).toContain("It goes to the team's inbox")
  await container.ok(['sync'], checkout)
  await open(page, `${server.url}/inbox`)
  await expect(page.locator('article')).toContainText('Nightly build')
  const github = ['check', '--format', 'github']
  expect(await container.ok(github, checkout)).not.toContain('::warning')
  const unknown = workstationIn(container, 'https://example.com/acme/other', 'other')
  expect(await container.ok(github, unknown)).toMatch(/^::warning title=Lehrgeld::.*acme\/other/)
  const state = join(container.path, '.lehrgeld')
  for (const file of readdirSync(state, { withFileTypes: true }).filter((each) => each.isFile()))
    expect(readFileSync(join(state, file.name), 'latin1')).not.toContain(token)

  await open(page, `${server.url}/admin/services`)
  await button(row(page, 'Nightly build'), words.revoke).click()
  await submit(dialog(page))
  await expect(page.getByText(words.none)).toBeVisible()
  const next = newHome(variables(token))
  const input = JSON.stringify({ hook_event_name: 'SessionStart', cwd: workstationIn(next).cwd })
  expect(await next.ok(['hook'], { input })).toMatch(/not arrived.*LEHRGELD_TOKEN.*lehrgeld doctor/)
})

test("a checkout's file never draws the token to its server", async ({ newHome }) => {
  const [port, closed] = [await freePort(), await freePort()]
  const requests: unknown[] = []
  const other = createServer((request, response) => response.end(String(requests.push(request))))
  other.listen(port, '127.0.0.1')
  const home = newHome({ LEHRGELD_TOKEN: 'lgd_made_up' })
  const { cwd } = workstationIn(home)
  writeFileSync(join(cwd, '.lehrgeld.json'), JSON.stringify({ server: `http://127.0.0.1:${port}` }))

  const input = JSON.stringify({ hook_event_name: 'SessionStart', cwd })
  expect(await home.ok(['hook'], { input })).toContain('LEHRGELD_URL is empty')
  const env = { LEHRGELD_URL: `http://127.0.0.1:${closed}` }
  expect(await home.run(['doctor'], { cwd, env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${closed} cannot be reached`),
  })
  other.close()
  expect(requests).toEqual([])
})
