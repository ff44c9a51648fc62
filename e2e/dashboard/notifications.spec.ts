import { entryWords } from '@/lib/i18n/dashboard/entry'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { notificationPageWords } from '@/lib/i18n/dashboard/notifications'
import { startMailServer } from '@/lib/server/notifications/testing/mail-server'
import { startReceiver } from '@/lib/server/notifications/testing/receiver'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, submit, toast } from './parts'

test('an admin sets up the webhook and e-mail, and links arrive by e-mail', async ({
  newServer,
  newPage,
}) => {
  const [server, receiver, mail] = [
    await newServer(),
    await startReceiver(),
    await startMailServer(),
  ]
  const [admin, stranger] = [await newPage({ locale: 'de' }), await newPage({ locale: 'en' })]
  const words = notificationPageWords.de
  const account = await server.addUser('ada@example.com', 'admin')
  await server.set('public_url', server.url)
  const save = (field: string) =>
    button(admin.locator(`form:has([name=${field}])`), commonWords.de.save).click()
  const linkIn = (index: number) => /http\S+/.exec(mail.received[index]?.text ?? '')?.[0] ?? ''

  try {
    await signIn(admin, server, account, '/admin/notifications')
    await admin.locator('[name=webhook_url]').fill(receiver.url)
    await save('webhook_url')
    await button(admin, words.webhook.test).click()
    await expect(toast(admin)).toContainText(words.webhook.tested)
    expect(receiver.received.map(({ body }) => JSON.parse(body).type)).toEqual(['test'])

    const { smtp_security, ...fields } = mail.settings
    await admin.locator('[name=smtp_security]').selectOption(smtp_security)
    for (const [name, value] of Object.entries(fields))
      await admin.locator(`[name=${name}]`).fill(value)
    await save('smtp_host')
    await expect(button(admin, words.mail.test)).toBeVisible()

    await open(admin, `${server.url}/admin`)
    await button(admin, adminWords.de.invitations.invite).click()
    await dialog(admin).locator('[name=email]').fill('kim@example.com')
    await submit(dialog(admin))
    await expect(dialog(admin)).toContainText(adminWords.de.link.sent('kim@example.com'))
    await expect(dialog(admin).locator('code')).toHaveText(linkIn(0))

    await open(stranger, `${server.url}/sign-in`)
    await link(stranger, entryWords.en.signIn.forgot).click()
    await stranger.waitForURL(/forgot/)
    await stranger.locator('[name=email]').fill(account.email)
    await submit(stranger.locator('main'))
    await expect.poll(() => mail.received[1]?.subject).toContain('neues Passwort')
    await open(stranger, linkIn(1))
    await expect(stranger.locator('[name=email]')).toHaveValue(account.email)
  } finally {
    receiver.close()
    await mail.close()
  }
})
