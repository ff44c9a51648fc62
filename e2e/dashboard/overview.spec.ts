import { overviewWords } from '@/lib/i18n/dashboard/overview'
import { recordWords } from '@/lib/i18n/effect/record'
import { localesFor, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { link } from './parts'

for (const locale of localesFor('en')) {
  test(`a reviewer follows the overview to a mistake that repeats (${locale})`, async ({
    demo,
    newPage,
  }) => {
    const page = await newPage({ locale })
    const words = overviewWords[locale]
    const rankings = recordWords[locale].rankings
    const names = (label: string) => page.getByRole('table', { name: label }).getByRole('rowheader')
    await signIn(page, demo, await demo.demoAccount('reviewer'), '/')
    await expect(page.getByRole('heading', { name: words.waiting.reviewer })).toContainText(/\d/)
    await expect(page.getByRole('list', { name: rankings.onlyCosting })).toContainText(/\d tokens/i)
    await expect(page.locator('main')).not.toContainText('(Demo)')

    await page.getByText(words.outcomes.asTable).click()
    await expect(names(words.outcomes.title)).toHaveCount(12)

    await link(page, 'webshop').click()
    await page.waitForURL(/project=example.com%2Fdemo%2Fwebshop/)
    await page.getByRole('combobox', { name: words.topic }).selectOption('Testing')
    await page.waitForURL(/webshop&topic=Testing/)
    await page.reload()
    await expect(names(words.breakdowns.project)).toHaveText(['webshop'])
    await expect(names(words.breakdowns.topic)).toHaveText(['Testing'])
    await expect(page.getByText(words.rankings.payingOff.none)).toBeVisible()

    await page.getByRole('list', { name: rankings.repeating }).getByRole('link').click()
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/browser ?tests/i)
  })
}
