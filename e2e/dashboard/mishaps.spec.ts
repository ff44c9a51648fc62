// What the dashboard says and keeps when something is cancelled, offline, hanging or signed out.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { confirmDevice, open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, row, submit, toast } from './parts'

test('the dashboard claims only what happened', async ({ page, newPage, newServer, newHome }) => {
  const server = await newServer()
  const mia = await server.addUser('mia@example.com', 'member')
  await signIn(page, server, await server.addUser('ada@example.com', 'admin'), '/admin/settings')
  const silentModel = createServer(() => {})
  await once(silentModel.listen(0, '127.0.0.1').unref(), 'listening')

  await test.step('an invalid field stays in sight, and the key is really removed', async () => {
    const [service, address] = [
      page.getByLabel('Service', { exact: true }),
      page.getByLabel('Address of the service'),
    ]
    await service.selectOption('openai')
    await address.fill('no address')
    await service.selectOption('off')
    await expect(address).toBeVisible()
    await service.selectOption('openai')
    await address.fill(`http://127.0.0.1:${(silentModel.address() as AddressInfo).port}/v1`)
    await page.getByLabel('Name of the model').fill('local')
    await page.getByLabel('API key').fill('made-up')
    await page.keyboard.press('Enter')
    const remove = page.getByLabel('Remove the stored key')
    await remove.waitFor()
    await page.getByLabel('API key').fill('filled-in-by-the-browser')
    await remove.check()
    await submit(page.locator('form', { has: service }))
    await expect(remove).toHaveCount(0)
    await expect(service).toHaveValue('openai')
  })

  await test.step('the editor works on while the model hangs, and while offline', async () => {
    await open(page, `${server.url}/learnings/new`)
    await page.locator('[name="en.rule"]').fill('Write commit messages in English.')
    await button(page, 'Translate with AI').click()
    await button(page, 'Stop waiting for the AI').waitFor()
    await page.context().setOffline(true)
    await button(page, 'Dark').click()
    await expect(toast(page)).toContainText('did not answer')
    await page.context().setOffline(false)
    await submit(page.locator('main'))
    await expect(page.getByRole('heading', { level: 1 })).toContainText('commit messages')
    silentModel.close().closeAllConnections()
  })

  await test.step('a cancelled login connects no device', async () => {
    const login = newHome().start(['login', server.url])
    const [link] = await login.printed(/http\S+(?=\s)/)
    await login.stop()
    await confirmDevice(page, link)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Waiting for your terminal')
  })

  await test.step('a reset signs out at once, and its link outlasts failed attempts', async () => {
    const other = await newPage()
    await signIn(other, server, mia, '/exchange')
    await open(page, `${server.url}/admin`)
    await button(row(page, mia.email), 'Reset password').click()
    await dialog(page).getByRole('checkbox').check()
    await submit(dialog(page))
    const link =
      (await dialog(page)
        .getByText(/\/reset\//)
        .textContent()) ?? ''

    await button(other, 'Download').click()
    await expect(other).toHaveURL(/sign-in\?next=%2Fexchange/)
    await open(other, other.url())
    await other.locator('[name=email]').fill(mia.email)
    // A password of this length is wrong without the cost of a hash.
    await other.locator('[name=password]').fill('x'.repeat(300))
    await expect(async () => {
      await other.keyboard.press('Enter')
      await expect(other.getByText('Too many attempts')).toBeVisible({ timeout: 100 })
    }).toPass({ intervals: [0] })
    await open(other, link)
    await other.locator('[name=password]').fill('the second password')
    await other.keyboard.press('Enter')
    await expect(other).toHaveURL(`${server.url}/`)
  })
})
