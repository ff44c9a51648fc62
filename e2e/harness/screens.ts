// Every screen, for the accessibility and weight checks and for `npm run screenshots`.
import type { Page } from '@playwright/test'
import { PROPOSAL_KINDS } from '@/lib/domain/proposals/proposal'
import { REFINE } from '@/lib/server/proposals/views'
import { open } from './browser'
import type { Server } from './server'

export interface Screen {
  name: string
  /** Seen as an admin, unless it is for people who are not signed in. */
  signedOut?: true
  /** Only the demo has something to show there; `empty` needs a team without an admin. */
  only?: 'demo' | 'empty'
  /** It looks different for a team that has nothing yet. */
  hasEmptyState?: true
  path: string | ((server: Server, admin: Page) => Promise<string>)
  /** What is clicked or typed after loading, in either language. */
  steps?(page: Page): Promise<unknown>
}

const firstLearning = async (page: Page) => {
  await page.locator('tbody a').first().click()
  await page.waitForURL(/learnings\/\w+/)
  await page.locator('pre').waitFor()
}

const skillNamed = (name: string) => async (page: Page) => {
  const path = await page.getByRole('link', { name }).getAttribute('href')
  await open(page, new URL(path ?? '', page.url()).href)
}

const pressing = (key: string) => async (page: Page) => {
  await page.keyboard.press(key)
  await page.getByRole('dialog').waitFor()
}

/** On a phone the list comes first. */
const firstProposal = (page: Page) => page.locator('main li button').first().click()

async function itsLearning(page: Page) {
  await firstProposal(page)
  await page.locator('article header a').click()
  await page.waitForURL(/learnings\/\w+/)
  await page.locator('pre').waitFor()
}

export const SCREENS: Screen[] = [
  { name: 'sign-in', signedOut: true, path: '/sign-in' },
  { name: 'setup', signedOut: true, only: 'empty', path: (server) => server.setupUrl() },
  {
    name: 'invite',
    signedOut: true,
    only: 'demo',
    path: (server, admin) => linkFrom(admin, server, /invite|einladen/i),
  },
  {
    name: 'reset',
    signedOut: true,
    only: 'demo',
    path: (server, admin) => linkFrom(admin, server, /reset|zurücksetzen/i),
  },
  { name: 'privacy', signedOut: true, only: 'demo', path: '/privacy' },
  { name: 'dead-link', signedOut: true, path: '/invite/used-up' },
  { name: 'not-found', path: '/no-such-page' },
  { name: 'device-code', path: '/device?code=BBBB-BBBB' },
  { name: 'device-confirm', path: deviceRequest },
  { name: 'inbox', hasEmptyState: true, path: '/inbox' },
  ...[...PROPOSAL_KINDS, REFINE].map((kind): Screen => ({
    name: `inbox-${kind}`,
    only: 'demo',
    path: `/inbox?kind=${kind}`,
    steps: firstProposal,
  })),
  { name: 'inbox-decided', path: '/inbox?view=decided' },
  { name: 'inbox-editing', only: 'demo', path: '/inbox?kind=publish', steps: pressing('e') },
  { name: 'inbox-rejecting', only: 'demo', path: '/inbox?kind=publish', steps: pressing('r') },
  {
    name: 'inbox-selecting',
    only: 'demo',
    path: '/inbox',
    steps: (page) => page.keyboard.type('jxjx'),
  },
  { name: 'inbox-keys', only: 'demo', path: '/inbox', steps: pressing('?') },
  { name: 'learnings', hasEmptyState: true, path: '/learnings' },
  { name: 'learnings-no-match', only: 'demo', path: '/learnings?q=zzzz&type=guard' },
  {
    name: 'learning',
    only: 'demo',
    path: '/learnings?type=guard&audience=team',
    steps: firstLearning,
  },
  {
    name: 'learning-untranslated',
    only: 'demo',
    path: '/learnings?translation=missing',
    steps: firstLearning,
  },
  { name: 'learning-repeating', only: 'demo', path: '/inbox?kind=harden', steps: itsLearning },
  { name: 'learnings-tidy', only: 'demo', path: '/learnings/tidy' },
  { name: 'learning-new', path: '/learnings/new' },
  {
    name: 'learning-edit',
    only: 'demo',
    path: '/learnings?type=guard&audience=team',
    async steps(page) {
      await firstLearning(page)
      await open(page, `${page.url()}/edit`)
    },
  },
  { name: 'overview', path: '/', hasEmptyState: true },
  { name: 'overview-filtered', only: 'demo', path: '/?project=example.com/demo/billing' },
  { name: 'projects', path: '/projects', hasEmptyState: true },
  {
    name: 'projects-comparing',
    only: 'demo',
    path: '/projects',
    steps: (page) => page.locator('tbody button').first().click(),
  },
  {
    name: 'project',
    only: 'demo',
    path: '/projects',
    async steps(page) {
      const path = await page.locator('a[href^="/projects/"]').first().getAttribute('href')
      await open(page, new URL(path ?? '', page.url()).href)
    },
  },
  { name: 'exchange', path: '/exchange' },
  { name: 'exchange-preview', path: '/exchange', steps: previewImport },
  { name: 'skills', hasEmptyState: true, path: '/skills' },
  { name: 'skill', only: 'demo', path: '/skills', steps: skillNamed('release') },
  { name: 'skill-resting', only: 'demo', path: '/skills', steps: skillNamed('write-migration') },
  {
    name: 'skill-editing',
    only: 'demo',
    path: '/skills',
    steps: (page) => skillNamed('release')(page).then(() => pressing('e')(page)),
  },
  { name: 'devices', hasEmptyState: true, path: '/devices' },
  { name: 'guide', path: '/guide' },
  { name: 'account', path: '/account' },
  { name: 'admin-people', path: '/admin' },
  { name: 'admin-services', path: '/admin/services' },
  { name: 'admin-settings', path: '/admin/settings' },
  { name: 'admin-notifications', path: '/admin/notifications' },
  { name: 'admin-limits', path: '/admin/limits' },
  { name: 'admin-audit', path: '/admin/audit' },
]

export async function urlOf({ path }: Screen, server: Server, admin: Page): Promise<string> {
  return new URL(typeof path === 'string' ? path : await path(server, admin), server.url).href
}

async function linkFrom(admin: Page, server: Server, button: RegExp): Promise<string> {
  await open(admin, `${server.url}/admin`)
  await admin.getByRole('button', { name: button }).last().click()
  const dialog = admin.getByRole('dialog')
  for (const field of await dialog.locator('[name=email]').all())
    await field.fill('new@example.com')
  await dialog.locator('[type=submit]').click()
  return dialog.locator('code').innerText()
}

async function deviceRequest(server: Server, admin: Page): Promise<string> {
  const answer = await admin.request.post(`${server.url}/api/device/start`, {
    data: { name: 'work-laptop' },
  })
  return `/device?code=${(await answer.json()).userCode}`
}

async function previewImport(page: Page): Promise<void> {
  const files = ['team-learnings.json', 'learnings.csv']
  await page
    .locator('[type=file]')
    .setInputFiles(files.map((name) => `lib/formats/fixtures/${name}`))
  await page.locator('main [type=submit]').first().click()
  await page.locator('main table').waitFor()
}
