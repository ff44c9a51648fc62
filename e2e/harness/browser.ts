import type { Page } from '@playwright/test'
import { LOCALES, type Locale } from '@/lib/i18n/words'
import type { Account, Server } from './server'

/** Goes there, and waits until the page hears keys and clicks. */
export async function open(page: Page, url: string): Promise<void> {
  await page.goto(url)
  await page.locator('body[data-ready]').waitFor()
}

/** Through the form, in either language. It lands on `path`. */
export async function signIn(
  page: Page,
  server: Server,
  account: Account,
  path = '/inbox',
): Promise<void> {
  await open(page, `${server.url}/sign-in?${new URLSearchParams({ next: path })}`)
  await page.locator('[name=email]').fill(account.email)
  await page.locator('[name=password]').fill(account.password)
  await page.keyboard.press('Enter')
  await page.waitForURL((url) => url.pathname !== '/sign-in')
  await page.locator('#menu').waitFor({ state: 'attached' })
}

/** Signed in, confirms the link that `lehrgeld login` printed. */
export async function confirmDevice(page: Page, link: string): Promise<void> {
  await open(page, link)
  await page.locator('button[value=confirm]').click()
  await page.waitForURL(/answer=confirmed/)
}

/** Collects what must never happen on a page: a script error, or a breach of its security policy. */
export function watchForFaults(page: Page): string[] {
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`))
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text()))
      faults.push(`${page.url()}: ${message.text()}`)
  })
  return faults
}

/** A long flow is played in one language, or in both if TEST_ALL_LOCALES is set. */
export function localesFor(usual: Locale): readonly Locale[] {
  return process.env.TEST_ALL_LOCALES ? LOCALES : [usual]
}
