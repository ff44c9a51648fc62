import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { workstationIn } from '../claude-code/test'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, submit, toast } from './parts'

const inbox = inboxWords.en
const { choose, told } = proposalWords.en
const bulk = bulkWords.en

test("a second reviewer sees the first one's promotion, which keeps the guard and both languages", async ({
  page: ada,
  newPage,
  newServer,
  newHome,
}) => {
  const server = await newServer()
  const ben = await newPage()
  await signIn(ada, server, await server.addUser('ada@example.com', 'admin'), '/projects')
  await signIn(ben, server, await server.addUser('ben@example.com', 'reviewer'))
  const token = await server.addToken('ada@example.com')
  const home = newHome()
  const copies = {
    blog: { text: { en: { ...PNPM_TEXT.en, correction: 'Add a package with pnpm add.' } } },
    shop: { text: PNPM_TEXT, type: 'guard', triggers: { commandPatterns: ['npm install'] } },
  }
  let cwd = ''
  for (const [name, copy] of Object.entries(copies)) {
    cwd = workstationIn(home, `git@example.com:acme/${name}.git`, name).cwd
    await home.ok(['add', JSON.stringify({ ...copy, slug: name })], { cwd })
    await home.ok(['approve', name], { cwd })
    await home.ok(['login', server.url, '--token', token], { cwd })
  }
  await home.ok(['sync'], { cwd })

  await test.step('the first reviewer picks their own hint, and is warned of a gentler type', async () => {
    await open(ada, `${server.url}/projects`)
    await button(ada, projectWords.en.grid.compare).click()
    const radio = (name: string | RegExp) => dialog(ada).getByRole('radio', { name, exact: true })
    await radio('blog').press('Space')
    await radio(/^Hint, as in blog/).check()
    await expect(dialog(ada)).toContainText('This switches off “shop”')
    await radio(/^Guard, as in shop/).check()
    await expect(dialog(ada)).not.toContainText('This switches off')
    await submit(dialog(ada))
    await expect(toast(ada)).toContainText(choose.waits)
  })

  await test.step('the second approves exactly that', async () => {
    await open(ben, `${server.url}/inbox?kind=promote`)
    await expect(ben.getByText(choose.chosenBy('ada'))).toBeVisible()
    await expect(ben.getByRole('radio', { name: /^Guard/ })).toBeChecked()
    await expect(ben.getByRole('group', { name: 'English' })).toContainText('Add a package with')
    await expect(ben.getByRole('group', { name: 'German' })).toContainText(PNPM_TEXT.de.rule)
    await button(ben, inbox.approve).click()
    await expect(toast(ben)).toContainText(inbox.approved(''))
  })

  await home.ok(['sync'], { cwd })
  expect(JSON.parse(await home.ok(['list', '--json'], { cwd }))).toMatchObject([
    { ...copies.shop, project: null, text: { ...PNPM_TEXT, ...copies.blog.text } },
  ])
})

test('a reviewer settles, merges and decides in bulk, and the author is told', async ({
  page,
  newPage,
  newServer,
}) => {
  const server = await newServer({ demo: true })
  const rows = page.locator('main li:has(> button)')
  const author = await newPage()
  await signIn(page, server, await server.demoAccount('reviewer'), '/inbox?kind=conflict')
  await signIn(author, server, await server.demoAccount('member'))

  await test.step('the message names the rule that stays', async () => {
    const second = await page.locator('article fieldset [lang]').nth(1).innerText()
    await page.keyboard.type('2a')
    await expect(toast(page)).toContainText(inbox.settled(second))
  })

  await test.step('Enter takes no hit of an earlier search, and Decided links to the merge', async () => {
    await open(page, `${server.url}/inbox?kind=publish&sort=oldest`)
    await page.keyboard.press('m')
    const search = dialog(page).getByLabel(inbox.merging.search)
    await search.fill('pnpm')
    await expect(dialog(page).getByRole('radio').first()).toBeChecked()
    await search.fill('zzz')
    await search.press('Enter')
    await expect(dialog(page).getByText(inbox.merging.none)).toBeVisible()
    await search.fill('pnpm')
    const target = await dialog(page).locator('fieldset [lang]').first().innerText()
    await search.press('Enter')
    await expect(toast(page)).toContainText(inbox.merged(''))
    await link(page, inbox.views.decided).click()
    await rows.filter({ hasText: inbox.closed.merged }).first().getByRole('button').click()
    await expect(page.locator('article a', { hasText: target })).toBeVisible()
  })

  await test.step('the inbox moves on from a proposal whose learning is archived', async () => {
    await open(page, `${server.url}/inbox?kind=publish`)
    const count = await rows.count()
    await page.keyboard.press('x')
    await button(page, bulk.archive.label).click()
    await page.keyboard.type('Not ours\n')
    await expect(rows).toHaveCount(count - 1)
    await expect(page.locator('main li > [aria-current=true]')).toHaveCount(1)
  })

  await test.step('all the rest are rejected, which their author reads in the browser', async () => {
    await page.getByLabel(bulk.selectAll).check()
    await page.keyboard.type('rToo vague\n')
    await expect(rows).toHaveCount(0)
    await open(author, server.url)
    await expect(author.getByLabel(told.title)).toContainText('Too vague')
    await button(author, told.read).click()
    await expect(author.getByLabel(told.title)).toHaveCount(0)
  })

  await test.step('the list of learnings narrows a selection to a folder', async () => {
    await open(page, `${server.url}/learnings?type=hint&sort=rule`)
    for (const at of [0, 1]) await page.locator('tbody [type=checkbox]').nth(at).check()
    await button(page, bulk.rescope.label).click()
    await dialog(page).getByRole('textbox').fill('apps/web/**')
    await submit(dialog(page))
    await expect(toast(page)).toContainText(/changed|in the inbox/)
  })
})
