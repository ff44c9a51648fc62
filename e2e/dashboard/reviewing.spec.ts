import type { Page } from '@playwright/test'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import { localesFor, open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, submit, toast } from './parts'

const rows = (page: Page) => page.locator('main li:has(> button)')
const reading = (page: Page) => page.locator('main li > [aria-current=true] > :first-child')

const EDITED = 'Prices from the browser count niemals.'

for (const locale of localesFor('en')) {
  test(`a reviewer works through the inbox by keyboard (${locale})`, async ({
    newServer,
    newPage,
  }) => {
    const server = await newServer({ demo: true })
    const page = await newPage({ locale })
    const words = inboxWords[locale]
    const { keyboard } = page
    await signIn(page, server, await server.demoAccount('admin'), '/inbox?kind=conflict')

    await test.step('a contradiction needs a choice', async () => {
      await keyboard.type('ra')
      await expect(toast(page)).toContainText(words.chooseFirst)
      await expect(dialog(page)).toHaveCount(0)
      await keyboard.type('3a')
      await expect(toast(page)).toContainText(words.kept_apart(''))
    })

    await test.step('a skill takes its turn in the same queue', async () => {
      await open(page, `${server.url}/inbox`)
      const skill = skillPageWords[locale].inbox.title('release')
      await keyboard.press('j')
      await expect(reading(page)).not.toHaveText(skill)
      await keyboard.type('ka')
      await expect(toast(page)).toContainText(words.approved(skill))
      await keyboard.press('u')
      await expect(reading(page)).toHaveText(skill)
      await expect(page.locator('article ins').first()).toBeVisible()
    })

    await open(page, `${server.url}/inbox?kind=publish`)
    const count = await rows(page).count()
    const first = await reading(page).innerText()

    await test.step('approving moves on at once, and undo comes back', async () => {
      await keyboard.press('j')
      const second = await reading(page).innerText()
      await keyboard.type('ka')
      await expect(reading(page)).toHaveText(second)
      await keyboard.press('u')
      await expect(toast(page)).toContainText(words.undone)
      await expect(reading(page)).toHaveText(first)
      await expect(rows(page)).toHaveCount(count)
    })

    await test.step('a comment is text, and its letters are no shortcuts', async () => {
      await keyboard.press('c')
      await keyboard.type('<i>are</i> you sure?')
      await keyboard.press('Control+Enter')
      await expect(page.locator('article span').getByText('<i>are</i> you sure?')).toBeVisible()
      await expect(page.getByLabel(words.comments.label)).not.toBeFocused()
    })

    async function reword(rule: string) {
      await keyboard.press('e')
      await keyboard.press('ControlOrMeta+a')
      await keyboard.insertText(rule)
      await keyboard.press('Control+Enter')
    }

    await test.step('a reworded guard waits for another reviewer, and can be rejected', async () => {
      await reword('A namespace is never deleted.')
      await expect(toast(page)).toContainText(words.rewording.done)
      await expect(reading(page)).toHaveText('A namespace is never deleted.')
      await keyboard.press('r')
      await keyboard.type('Too narrow\n')
      await expect(rows(page)).toHaveCount(count - 1)
    })

    await test.step('a hint is edited and approved', async () => {
      await keyboard.press('j')
      await reword(EDITED)
      await expect(toast(page)).toContainText(words.approved(EDITED))
    })

    await test.step('several at once, and one undo for them all', async () => {
      await keyboard.type('xjxa')
      await expect(toast(page)).toContainText(words.approved(words.several(2)))
      await keyboard.press('u')
      await expect(rows(page)).toHaveCount(count - 2)
    })

    await test.step('three more, as fast as keys can be pressed', async () => {
      // Anew, since the undone ones may still be finding their places in the list.
      await expect(toast(page)).toContainText(words.undoneSeveral(2))
      await open(page, `${server.url}/inbox?kind=publish`)
      await expect(rows(page)).toHaveCount(count - 2)
      const last = await rows(page).nth(2).locator('[id^=rule]').innerText()
      await keyboard.type('aaa')

      await expect(toast(page)).toContainText(words.approved(last))
      await link(page, words.views.decided).click()
      await expect(button(page, words.undo)).toBeVisible()
      await expect(rows(page).filter({ hasText: EDITED })).toHaveCount(1)
      await open(page, `${server.url}/inbox?kind=publish`)
      await expect(rows(page)).toHaveCount(count - 5)
      await open(page, `${server.url}/learnings?q=niemals&audience=team`)
      await expect(page.locator('tbody a')).toHaveText(EDITED)
    })
  })
}

test('an approval does not apply to a text that changed while it was read', async ({
  page,
  newServer,
  newPage,
}) => {
  const server = await newServer({ demo: true })
  const author = await newPage()
  const words = inboxWords.en
  await signIn(page, server, await server.demoAccount('reviewer'), '/inbox?kind=publish')
  await signIn(author, server, await server.demoAccount('member'))
  await expect(button(author, words.approve)).toHaveCount(0)
  const path = await link(page, words.openLearning).getAttribute('href')
  await open(author, `${server.url}${path}/edit`)
  await author.locator('[name="en.correction"]').fill('Something else entirely, slipped in late.')
  await submit(author.locator('main'))
  await expect(toast(author)).toBeVisible()

  await page.keyboard.press('a')
  await expect(page.getByText(words.changed.text)).toBeVisible()
  await expect(page.locator('p[lang=en] ins').first()).toContainText('Something else')
  await page.keyboard.press('a')
  await expect(button(page, words.changed.accept)).toBeFocused()
  await page.keyboard.type('\na')
  await expect(toast(page)).toContainText(words.approved(''))

  await test.step('nobody approves their own hold', async () => {
    await expect(page.getByText('someone who did not write')).toBeVisible()
    await expect(button(page, words.approve)).toHaveCount(0)
  })

  await test.step('a stopped server loses no typed reason', async () => {
    await page.keyboard.press('r')
    await server.stop()
    await page.keyboard.type('Not now\n')
    await expect(dialog(page).getByRole('alert')).toContainText('did not answer')
    await expect(dialog(page).getByRole('textbox')).toHaveValue('Not now')
  })
})
