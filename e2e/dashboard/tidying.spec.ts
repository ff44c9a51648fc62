import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { mkdirSync, writeFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { PIP_SUGGESTION, RULE_FILE } from '@/lib/domain/testing/tidying'
import { workstationIn } from '../claude-code/test'
import { signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, link } from './parts'

test("the admin's model tidies imported rules, and a rule is narrowed in the editor", async ({
  page,
  newServer,
  newHome,
}) => {
  const model = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: { content: string }[] }
    const said = JSON.parse(messages[0]!.content).map(({ id }: { id: string }) =>
      id.includes('pip') ? { id, ...PIP_SUGGESTION } : { id, drop: 'It is no rule.' },
    )
    response.setHeader('content-type', 'application/json')
    response.end(JSON.stringify({ content: [{ type: 'text', text: JSON.stringify(said) }] }))
  })
  await once(model.listen(0, '127.0.0.1').unref(), 'listening')
  const server = await newServer()
  const account = await server.addUser('admin@example.com', 'admin')
  const model_url = `http://127.0.0.1:${(model.address() as AddressInfo).port}`
  for (const setting of Object.entries({
    model_url,
    model_name: 'mock',
    model_provider: 'anthropic',
  }))
    await server.set(...setting)
  const token = await server.addToken(account.email)
  const home = newHome()
  const { cwd } = workstationIn(home)
  mkdirSync(join(cwd, 'api'))
  writeFileSync(join(cwd, 'api', 'AGENTS.md'), RULE_FILE)
  for (const args of [
    ['import', '.', '--approve'],
    ['login', server.url, '--token', token],
    ['sync'],
  ])
    await home.ok(args, { cwd })

  await signIn(page, server, account, '/learnings')
  await link(page, 'Tidy with AI').click()
  await button(page, 'Suggest changes for 2').waitFor()
  await button(page, 'Suggest changes for 2').click()
  await expect(page.getByRole('group', { name: 'German' })).toContainText('nie mit pip')
  await page.getByLabel(/^Archive:/).uncheck()
  await button(page, 'Apply 1').click()
  await expect(page.getByText('Waiting to be tidied: 1')).toBeVisible()

  await link(page.locator('main'), 'Learnings').click()
  await page.getByRole('link', { name: /with uv/ }).click()
  await link(page, 'Edit').click()
  await expect(page.getByLabel('Only in')).toHaveValue('api/**')
  await page.getByLabel('Only in').fill('services/**')
  await button(page, 'Save').click()
  await expect(page.getByText('services/**', { exact: true }).first()).toBeVisible()
  model.close()
})
