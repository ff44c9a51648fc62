import { accountWords } from '@/lib/i18n/dashboard/account'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import { auditWords } from '@/lib/i18n/dashboard/audit'
import { deviceWords } from '@/lib/i18n/dashboard/devices'
import { entryWords } from '@/lib/i18n/dashboard/entry'
import { guideWords } from '@/lib/i18n/dashboard/guide'
import { shellWords } from '@/lib/i18n/dashboard/shell'
import { confirmDevice, localesFor, open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, row, submit, toast } from './parts'

const PASSWORD = 'a few words in a row'
const NAME = '<b>Kim</b> & Co'
const LAST_ADMIN = { de: 'mindestens einen Admin', en: 'at least one admin' }

for (const locale of localesFor('de')) {
  test(`an admin builds a team, and a member connects a laptop (${locale})`, async ({
    newServer,
    newPage,
    newHome,
  }) => {
    const server = await newServer()
    const [admin, member] = [await newPage({ locale }), await newPage({ locale })]
    const { people, invitations, tabs } = adminWords[locale]
    const devices = deviceWords[locale].list
    const laptop = newHome()

    await test.step('a refused sign-up keeps what was typed', async () => {
      await open(admin, await server.setupUrl())
      await admin.locator('[name=name]').fill('First Admin')
      await admin.locator('[name=email]').fill('admin@example.com')
      await admin.locator('[name=password]').fill('short')
      await submit(admin.locator('main'))
      await expect(admin.locator('main').getByRole('alert')).toContainText('8')
      await expect(admin.locator('[name=name]')).toHaveValue('First Admin')
      await admin.locator('[name=password]').fill(PASSWORD)
      await submit(admin.locator('main'))
    })

    await test.step('an invitation works once', async () => {
      await link(admin.getByRole('navigation'), shellWords[locale].screens.admin).click()
      await button(admin, invitations.invite).click()
      await dialog(admin).locator('[name=email]').fill('kim@example.com')
      await submit(dialog(admin))
      const invitation = await dialog(admin).locator('code').innerText()
      await open(member, invitation)
      await member.locator('[name=name]').fill(NAME)
      await member.locator('[name=password]').fill(PASSWORD)
      await submit(member.locator('main'))
      await link(member, guideWords[locale].connect.action).click()
      await expect(member.getByText(devices.none.title)).toBeVisible()
      await expect(
        member.getByText(`npm install -g --allow-remote=root ${server.url}/api/client/`),
      ).toBeVisible()
      await open(member, invitation)
      await expect(member.getByRole('heading')).toHaveText(entryWords[locale].deadLink)
    })

    await test.step('the laptop is confirmed in the browser', async () => {
      const login = laptop.start(['login', server.url])
      await confirmDevice(member, (await login.printed(/http\S+code=[A-Z-]{9}/))[0])
      expect((await login.finished).status).toBe(0)
      await laptop.ok(['sync'])
      await link(member, deviceWords[locale].confirm.toDevices).click()
      await expect(row(member, NAME).getByText(devices.current, { exact: true })).toBeVisible()
    })

    await test.step('a member cannot administer, and changes their password', async () => {
      await open(member, `${server.url}/admin`)
      await expect(member.getByRole('heading')).toHaveText(shellWords[locale].refused)
      await open(member, `${server.url}/account`)
      await member.locator('[name=current]').fill(PASSWORD)
      await member.locator('[name=password]').fill('other words in a row')
      await member.keyboard.press('Enter')
      await expect(toast(member)).toContainText(accountWords[locale].passwordChanged)
    })

    await test.step('roles change, but the last admin stays', async () => {
      await open(admin, `${server.url}/admin`)
      await button(row(admin, 'First Admin'), 'Admin').click()
      await dialog(admin).locator('[value=member]').check()
      await submit(dialog(admin))
      await expect(dialog(admin).getByRole('alert')).toContainText(LAST_ADMIN[locale])
      await admin.keyboard.press('Escape')
      await row(admin, NAME).getByRole('button').first().click()
      await dialog(admin).locator('[value=reviewer]').check()
      await submit(dialog(admin))
      await expect(button(row(admin, NAME), 'Reviewer')).toBeVisible()
    })

    await test.step('a reset link sets a new password', async () => {
      await button(row(admin, NAME), people.reset).click()
      await submit(dialog(admin))
      await open(member, await dialog(admin).locator('code').innerText())
      await admin.keyboard.press('Escape')
      await member.locator('[name=password]').fill(PASSWORD)
      await submit(member.locator('main'))
      await button(member, shellWords[locale].signOut).click()
      await member.waitForURL(/sign-in/)
      await signIn(member, server, { email: 'kim@example.com', password: PASSWORD }, '/devices')
    })

    await test.step('a disconnected laptop and a deactivated person are shut out', async () => {
      await button(member, devices.revoke).click()
      await submit(dialog(member))
      await expect(member.getByText(devices.none.title)).toBeVisible()
      expect((await laptop.run(['sync'])).status).not.toBe(0)
      await button(row(admin, NAME), people.deactivate).click()
      await submit(dialog(admin))
      await expect(button(row(admin, NAME), people.reactivate)).toBeVisible()
      await member.reload()
      await expect(member).toHaveURL(/sign-in\?next=%2Fdevices/)
      await link(admin, tabs.audit).click()
      await expect(row(admin, auditWords[locale].actions['device.revoked'])).toContainText(NAME)
    })
  })
}

test('language and theme follow the browser until they are chosen', async ({ demo, newPage }) => {
  const page = await newPage({ locale: 'de-CH', colorScheme: 'dark' })
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor)
  await open(page, `${demo.url}/sign-in`)
  await expect(page.getByRole('heading')).toHaveText('Anmelden')
  const dark = await background()
  await button(page, 'Hell').click()
  await button(page, 'English (EN)').click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')
  await open(page, `${demo.url}/sign-in?next=/learnings`)
  expect(await background()).not.toBe(dark)
  await button(page, 'Member').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Learnings')
})
