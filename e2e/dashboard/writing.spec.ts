import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from '@playwright/test'
import type { LearningText } from '@/lib/domain/content/content'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import type { Locale } from '@/lib/i18n/words'
import { localesFor, open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, row, submit, toast } from './parts'

const MARKUP = '<img src=x onerror=alert(1)>'
const TEXTS = {
  en: {
    rule: `Never empty the cache by hand ${MARKUP}`,
    mistake: 'Everyone was signed out </script><script>alert(1)</script>',
    correction: 'Let the entries expire, or delete single keys.',
  },
  de: {
    rule: `Leere den Cache nie von Hand ${MARKUP}`,
    mistake: 'Alle wurden abgemeldet </script><script>alert(1)</script>',
    correction: 'Lass die Einträge ablaufen, oder lösche einzelne Schlüssel.',
  },
}
const TOO_SHORT = { de: 'Die Regel ist zu kurz', en: 'The rule is too short' }

async function write(page: Page, language: Locale, text: LearningText) {
  for (const [field, value] of Object.entries(text))
    await page.locator(`[name="${language}.${field}"]`).fill(value)
}

for (const locale of localesFor('de')) {
  test(`a member writes a guard, and an admin sees it through its life (${locale})`, async ({
    newServer,
    newPage,
  }) => {
    const server = await newServer()
    const [member, admin] = [await newPage({ locale }), await newPage({ locale })]
    await signIn(admin, server, await server.addUser('admin@example.com', 'admin'))
    await signIn(member, server, await server.addUser('kim@example.com', 'member'), '/learnings')
    const editor = editorWords[locale]
    const words = learningPageWords[locale]
    const text = TEXTS[locale]
    const heading = (page: Page) => page.getByRole('heading', { level: 1 })

    await test.step('the editor checks and tries triggers as you type', async () => {
      await link(member, learningsWords[locale].add).click()
      await write(member, locale, { ...text, rule: 'Short' })
      await expect(member.getByText(TOO_SHORT[locale])).toBeVisible()
      await write(member, locale, text)
      await member
        .getByRole('radio', { name: learningWords[locale].displayTypes.guard.meaning })
        .check()
      await member.locator('[name=commandPatterns]').fill('redis-cli flushall')
      await member
        .getByLabel(editor.tester.title)
        .fill('sudo redis-cli flushall\necho "redis-cli flushall"')
      await expect(member.locator('[aria-live] > p > span')).toHaveText([
        editor.tester.fires,
        editor.tester.passes,
      ])
      await submit(member.locator('main'))
      await expect(heading(member)).toHaveText(text.rule)
      await expect(member.locator('pre')).toContainText(text.mistake)
    })

    await test.step('once it is published, their edit is a proposal', async () => {
      await open(admin, `${server.url}/inbox`)
      await expect(admin.locator('article')).toContainText(text.mistake)
      await expect(admin.locator('main img')).toHaveCount(0)
      await button(admin, inboxWords[locale].approve).click()
      await expect(toast(admin)).toContainText(MARKUP)
      await link(member, words.edit).click()
      await write(member, locale, { ...text, rule: `${text.rule} (Redis)` })
      await button(member, editor.propose).click()
      await expect(member.getByText(words.waiting)).toBeVisible()
      await open(admin, `${server.url}/inbox`)
      await expect(admin.locator('ins')).toContainText('(Redis)')
      await admin.keyboard.press('a')
      await expect(toast(admin)).toContainText('(Redis)')
    })

    await test.step('search and facets live in the address', async () => {
      await link(admin.getByRole('navigation'), 'Learnings').click()
      await admin.getByRole('searchbox').pressSequentially('cach')
      await expect(admin).toHaveURL(/q=cach$/)
      await admin
        .getByLabel(learningsWords[locale].facets.type, { exact: true })
        .selectOption('guard')
      await expect(admin).toHaveURL(/q=cach&type=guard/)
      await row(admin, MARKUP).getByRole('link').click()
      await expect(admin.getByText(words.timeline.steps.approved).first()).toBeVisible()
    })

    await test.step('an old version comes back; archive, restore and purge', async () => {
      await admin.getByText(words.revisions.version(1)).click()
      await button(admin, words.revisions.restore).click()
      await expect(heading(admin)).toHaveText(text.rule)
      await button(admin, words.archive.label).click()
      await admin.keyboard.type('<b>old</b>\n')
      await expect(admin.getByText(words.ended)).toContainText('<b>old</b>')
      await button(admin, words.restore).click()
      await button(admin, words.graduate.label).click()
      await admin.keyboard.type('operations\n')
      await expect(admin.getByText(words.ended)).toContainText('operations')
      await button(admin, words.purge.label).click()
      await dialog(admin).getByRole('checkbox').check()
      await submit(dialog(admin))
      await expect(admin.getByText(learningsWords[locale].none.title)).toBeVisible()
    })
  })
}

test('a model translates, a person checks it, and another proposal is merged into it', async ({
  page,
  newServer,
}) => {
  const model = createServer((_request, response) => {
    const choices = [{ message: { content: JSON.stringify(TEXTS.de) }, finish_reason: 'stop' }]
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ choices }))
  })
  await once(model.listen(0, '127.0.0.1').unref(), 'listening')
  const server = await newServer()
  await signIn(page, server, await server.addUser('admin@example.com', 'admin'), '/admin/settings')
  await page.getByLabel('Service', { exact: true }).selectOption('openai')
  await page.getByLabel('Name of the model').fill('local')
  await page
    .getByLabel('Address of the service')
    .fill(`http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`)
  await page.keyboard.press('Enter')
  await expect(toast(page)).toContainText('Saved')

  await open(page, `${server.url}/learnings/new`)
  await write(page, 'en', TEXTS.en)
  await button(page, editorWords.en.translate).click()
  await expect(page.locator('[name="de.rule"]')).toHaveValue(TEXTS.de.rule)
  await submit(page.locator('main'))
  await button(page, 'Mark as checked').click()
  await expect(page.getByText('Version 2')).toBeVisible()
  await expect(button(page, 'Mark as checked')).toHaveCount(0)
  await open(page, `${server.url}/inbox`)
  await page.keyboard.press('a')
  await expect(toast(page)).toContainText('Approved')

  await open(page, `${server.url}/learnings/new`)
  await write(page, 'en', TEXTS.en)
  await expect(page.getByText(editorWords.en.duplicate)).toBeVisible()
  await write(page, 'en', {
    rule: 'Warm the cache before traffic arrives.',
    mistake: 'A cold cache made the first requests time out.',
    correction: 'Fill the cache entries before the release goes live.',
  })
  await submit(page.locator('main'))
  await page.getByRole('link', { name: 'Should the whole team' }).click()
  await button(page, 'Merge').waitFor()
  await page.keyboard.type('mcache')
  await expect(dialog(page).getByRole('radio')).toBeChecked()
  await page.keyboard.press('Enter')
  await expect(toast(page)).toContainText('Merged')
  model.close()
})
