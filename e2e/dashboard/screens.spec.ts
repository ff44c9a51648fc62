// What must hold on every screen. The demo is read in German, whose words are the longer ones.
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { open, signIn, watchForFaults } from '../harness/browser'
import { SCREENS, urlOf, type Screen } from '../harness/screens'
import { expect, test as base } from '../harness/test'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
const RULES_ON_COLOUR = ['color-contrast', 'link-in-text-block']
const ALREADY_LOADED = ';'
const MAX_SCRIPT_BYTES = 250_000
const FIXTURE = { width: 1440, height: 900 }
const PHONE = { width: 390, height: 844 }

// Opening a window costs more than checking a screen, so two windows see them all.
const test = base.extend<object, { windows: { admin: Page; stranger: Page; faults: string[][] } }>({
  windows: [
    async ({ browser, demo }, use) => {
      const admin = await browser.newPage({ locale: 'de-DE' })
      const stranger = await browser.newPage({ locale: 'de-DE' })
      await signIn(admin, demo, await demo.demoAccount('admin'))
      await use({ admin, stranger, faults: [watchForFaults(admin), watchForFaults(stranger)] })
      await Promise.all([admin.close(), stranger.close()])
    },
    { scope: 'worker', timeout: 90_000 },
  ],
})

// The longest file, and the last to start: one worker alone would leave the other idle.
test.describe.configure({ mode: 'parallel' })

for (const screen of SCREENS.filter(({ only }) => only !== 'empty')) {
  test(`${screen.name} is accessible in both themes, small, and fits a phone`, async ({
    demo,
    windows,
  }) => {
    const page = screen.signedOut ? windows.stranger : windows.admin
    await open(page, await urlOf(screen, demo, windows.admin))
    await screen.steps?.(page)
    await expectSound(page)
    expect(windows.faults.flat()).toEqual([])
  })
}

test('so are the screens of a team that has nothing yet', async ({ page, newServer }) => {
  const server = await newServer()
  async function visit(screens: Screen[]) {
    for (const screen of screens) {
      await open(page, await urlOf(screen, server, page))
      await expectSound(page)
    }
  }
  await visit(SCREENS.filter(({ only }) => only === 'empty'))
  await signIn(page, server, await server.addUser('admin@example.com', 'admin'))
  await visit(SCREENS.filter(({ hasEmptyState }) => hasEmptyState))
})

test('every page has a fresh nonce, and allows no other inline script', async ({
  request,
  demo,
}) => {
  const policy = async () =>
    (await request.get(`${demo.url}/sign-in`)).headers()['content-security-policy']
  const [first, second] = [await policy(), await policy()]
  expect(first).toMatch(/script-src 'self' 'nonce-[^']+' 'strict-dynamic';/)
  expect(first).toContain("frame-ancestors 'none'")
  expect(first).not.toContain('unsafe')
  expect(second).not.toBe(first)
})

async function expectSound(page: Page): Promise<void> {
  const axe = (axeSource?: string) =>
    new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] })
  await expect(page).toHaveTitle(/Lehrgeld/)
  await page.emulateMedia({ colorScheme: 'light' })
  expect(await violationsOf(axe().withTags(WCAG_22_AA)), `${page.url()}, light`).toEqual([])
  await page.emulateMedia({ colorScheme: 'dark' })
  expect(
    await violationsOf(axe(ALREADY_LOADED).withRules(RULES_ON_COLOUR)),
    `${page.url()}, dark`,
  ).toEqual([])

  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => new URL(name).pathname.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  )
  test.info().annotations.push({ type: 'script bytes', description: String(bytes) })
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThanOrEqual(MAX_SCRIPT_BYTES)

  await page.setViewportSize(PHONE)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.width,
  )
  await page.setViewportSize(FIXTURE)
}

async function violationsOf(axe: AxeBuilder): Promise<string[]> {
  const { violations } = await axe.analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  )
}
