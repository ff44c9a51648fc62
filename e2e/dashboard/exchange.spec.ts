import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { importWords } from '@/lib/i18n/dashboard/import'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { overviewWords } from '@/lib/i18n/dashboard/overview'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import type { Locale } from '@/lib/i18n/words'
import { localesFor, open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, row, toast } from './parts'

const RULE = 'Store <b>timestamps</b> in the database in UTC'
const SHEET = [
  'rule,mistake,correction,topic,confidence,project',
  `${RULE},Reminders were sent twice,Convert only for display,Dates,0.8,billing`,
  `${RULE},Reminders were sent twice,Convert only for display,Dates,0.8,`,
  'Close the cursor after a report,The pool ran dry,Use a with block,Database,much,billing',
].join('\n')

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ name, text }) => {
      const parsed = new DataTransfer()
      parsed.items.add(new File([text], name))
      return parsed
    },
    { name, text },
  )
  await page.locator('label:has([type=file])').dispatchEvent('drop', { dataTransfer })
}

const check = (page: Page, locale: Locale) =>
  button(page, exchangeWords[locale].upload.check).click()

for (const locale of localesFor('de')) {
  test(`a new team imports its rules, shares one across projects and exports them (${locale})`, async ({
    newServer,
    newPage,
  }) => {
    const server = await newServer()
    const page = await newPage({ locale })
    const { upload, download } = exchangeWords[locale]
    const words = importWords[locale]
    const { grid, compare } = projectWords[locale]
    await signIn(page, server, await server.addUser('admin@example.com', 'admin'), '/')
    await link(page, overviewWords[locale].firstSteps.bring.action).click()

    await test.step('a truncated file is refused with the cause', async () => {
      await drop(page, 'team.json', '{"learnings":[{"rule":"Never')
      await page.getByLabel(upload.project).fill('git@example.com:acme/webshop.git')
      await check(page, locale)
      await expect(page.locator('main [role=alert]')).toContainText(
        /team.json: .*(truncated|abgeschnitten)/,
      )
    })

    await test.step('the preview gives each row its outcome', async () => {
      const choosing = page.waitForEvent('filechooser')
      await page.locator('[type=file]').press('Space')
      await (
        await choosing
      ).setFiles({ name: 'rules.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) })
      await check(page, locale)
      await expect(row(page, RULE)).toContainText([/billing[0-9a-f]{12}/, /webshop[0-9a-f]{12}/])
      await page.getByRole('link', { name: words.outcomes.refused.name }).click()
      await expect(page.locator('tbody tr')).toHaveText([/confidence/i])
      await button(page, words.confirm('2', false)).click()
      await expect(page.getByText(words.done)).toBeVisible()
    })

    await test.step('the rule that recurs becomes global, and goes back', async () => {
      await open(page, `${server.url}/projects`)
      await button(row(page, RULE), grid.compare).click()
      await dialog(page).getByRole('radio', { name: 'webshop' }).press('Space')
      await button(page, compare.promote).click()
      await expect(toast(page)).toContainText(compare.applied)
      await expect(row(page, RULE)).toContainText(grid.global)

      await button(row(page, RULE), grid.compare).click()
      await button(page, learningPageWords[locale].demote.label).click()
      await expect(row(page, RULE)).not.toContainText(grid.global)
    })

    await test.step("one project's export is known when it comes back", async () => {
      await open(page, `${server.url}/exchange`)
      await page.getByRole('radio', { name: download.formats.csv.name }).check()
      await page.locator('select[name=project]').selectOption('example.com/acme/webshop')
      const saving = page.waitForEvent('download')
      await button(page, download.submit).click()
      const text = readFileSync(await (await saving).path(), 'utf8')
      expect(text).toContain(
        locale === 'de' ? ';example.com/acme/webshop;' : ',example.com/acme/webshop,',
      )
      expect(text).not.toContain('billing')

      await drop(page, 'learnings.csv', text)
      await check(page, locale)
      await expect(row(page, RULE)).toContainText([words.outcomes.known.name])
      await expect(page.getByText(words.nothingToDo)).toBeVisible()
      await button(page, words.discard).click()
      await page.waitForURL(/exchange$/)
      await expect(page.getByText(upload.open)).toBeHidden()
    })
  })
}

test('a long import shows its progress while the server goes on answering', async ({
  newServer,
  page,
  request,
}) => {
  const server = await newServer()
  const words = importWords.en
  const url = `${server.url}/api/exchange/import`
  await signIn(page, server, await server.addUser('member@example.com', 'member'), '/exchange')

  await test.step('only our own pages may upload, and only for someone signed in', async () => {
    const from = (origin: string) => ({ headers: { origin }, multipart: { project: '' } })
    expect((await page.request.post(url, from('https://example.com'))).status()).toBe(403)
    expect((await request.post(url, from(server.url))).status()).toBe(401)
    expect((await request.get(`${server.url}/api/exchange/export?format=csv`)).status()).toBe(401)
  })

  // Larger than any other request may be.
  await page.locator('label:has([type=file])').evaluate((zone) => {
    const learnings = Array.from({ length: 3000 }, (_, n) => ({
      category: 'Git',
      rule: `Keep w${n}a apart from w${n}b`,
      project: 'shop',
    }))
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(
      new File([JSON.stringify({ learnings }), ' '.repeat(33 * 2 ** 20)], 'team.json'),
    )
    zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  })
  await check(page, 'en')
  await button(page, words.confirm('3,000', false)).click()
  await expect(page.getByRole('progressbar')).toBeVisible()

  await open(page, `${server.url}/exchange`)
  await link(page, exchangeWords.en.upload.resume).click()
  // Which stage the page shows by now depends on the machine's speed.
  await expect(page.getByRole('progressbar')).toBeVisible()
  const exported = async () => {
    const everything = await page.request.get(`${server.url}/api/exchange/export?format=lehrgeld`)
    return (await everything.json()).learnings.length
  }
  await expect.poll(exported, { timeout: 60_000, intervals: [2000] }).toBe(3000)
})
