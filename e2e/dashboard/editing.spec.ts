// Two people edit the same things at once, and nothing that either typed is lost.
import type { Page } from '@playwright/test'
import { putFile, putSkill } from '@/hooks-client/skills/testing/skills'
import { makeRepository } from '@/hooks-client/testing/laptop'
import { skillText } from '@/lib/domain/refinement/testing/samples'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { button, dialog, link, submit, toast } from './parts'

const field = (page: Page, name: string) => page.locator(`[name="${name}"]`)
const refusal = (page: Page) => page.locator('form [role=alert]')

/** Does something that must ask about unsaved text, and answers. */
async function answer(page: Page, how: 'accept' | 'dismiss', leave: () => Promise<unknown>) {
  const asked = page.waitForEvent('dialog').then((question) => question[how]())
  await leave()
  await asked
}

test('two people edit at once', async ({ newServer, newPage, newHome }) => {
  test.slow()
  const server = await newServer()
  const [ada, ben, mia] = [await newPage(), await newPage(), await newPage()]
  await signIn(ada, server, await server.addUser('ada@example.com', 'admin'))
  await signIn(ben, server, await server.addUser('ben@example.com', 'admin'))
  await signIn(mia, server, await server.addUser('mia@example.com', 'member'))
  const [home, cwd] = [newHome(), makeRepository()]
  const laptop = (...args: string[]) => home.ok(args, { cwd })
  const token = await server.addToken('mia@example.com')
  const guard = { slug: 'pnpm', text: { de: PNPM_TEXT.de }, type: 'guard', trigger: 'npm install' }
  await laptop('add', JSON.stringify(guard))
  await laptop('approve', 'pnpm')
  await laptop('login', server.url, '--token', token)
  const editPage = `${server.url}/learnings/pnpm/edit`
  const GERMAN = 'In diesem Repository immer pnpm statt npm verwenden.'

  await test.step('an open "Edit and approve" takes in what the author saved', async () => {
    await open(ada, `${server.url}/inbox`)
    await ada.keyboard.press('e')
    for (const [name, text] of Object.entries(PNPM_TEXT.en))
      await field(ada, `en.${name}`).fill(text)
    await answer(ada, 'dismiss', () => ada.keyboard.press('Escape'))
    await answer(ada, 'dismiss', () => ada.keyboard.press('Escape'))
    await open(mia, editPage)
    await mia.getByLabel('Topic').fill('Pakete')
    await submit(mia.locator('main'))
    await expect(toast(mia)).toContainText('Saved')
    await submit(dialog(ada))
    await expect(refusal(ada)).toContainText('changed meanwhile')
    await expect(ada.getByLabel('Topic')).toHaveValue('Pakete')
    await submit(dialog(ada))
    await expect(toast(ada)).toContainText('Another reviewer')
  })

  await test.step("the reviewer's translation outlasts the author's new German word", async () => {
    await laptop('edit', 'pnpm', '--patch', JSON.stringify({ text: { de: { rule: GERMAN } } }))
    await laptop('sync')
    await open(ben, `${server.url}/inbox`)
    await expect(ben.locator('article')).toContainText(PNPM_TEXT.en.mistake)
    await expect(ben.locator('article')).toContainText(GERMAN)
    await ben.keyboard.press('a')
    await expect(toast(ben)).toContainText('Approved')
  })

  await test.step("a member's second edit continues their first, and asks before it is left", async () => {
    await open(mia, editPage)
    await field(mia, 'en.rule').fill('Always use pnpm instead of npm in this repository.')
    await button(mia, 'Propose change').click()
    await link(mia, 'Edit').click()
    await expect(field(mia, 'en.rule')).toHaveValue(/^Always/)
    await mia.getByLabel('Topic').fill('Node')
    await answer(mia, 'dismiss', () => link(mia, 'Devices').click())
    await answer(mia, 'dismiss', () => mia.evaluate(() => history.back()))
    await expect(mia).toHaveURL(/edit$/)
    await button(mia, 'Propose change').click()
    await expect(mia.getByRole('link', { name: /^Should/ })).toHaveCount(1)
  })

  await test.step('only the field that both reviewers changed is a clash', async () => {
    for (const [page, topic] of [
      [ada, 'Tooling'],
      [ben, 'Packages'],
    ] as const) {
      await open(page, `${server.url}/inbox`)
      await expect(page.locator('article ins')).toContainText(['Node', 'Always'])
      await page.keyboard.press('e')
      await page.getByLabel('Topic').fill(topic)
    }
    await field(ada, 'en.correction').fill('Install every package with pnpm add.')
    await submit(dialog(ben))
    await expect(dialog(ben)).toHaveCount(0)
    await submit(dialog(ada))
    await expect(refusal(ada)).toContainText('has approved it meanwhile')
    const clash = ada.getByRole('group', { name: 'Changed by both' })
    await expect(clash).toContainText(/Topic.*Packages.*Tooling/)
    await button(clash, 'Take theirs').click()
    await submit(dialog(ada))
    await expect(toast(ada)).toContainText('Proposed')
    await open(ben, `${server.url}/inbox`)
    await expect(ben.locator('article')).toContainText('every package')
    await expect(ben.locator('article')).not.toContainText('Tooling')
  })

  await test.step('a different rule for a similar mistake can be saved anyway', async () => {
    await open(mia, `${server.url}/learnings/new`)
    await field(mia, 'de.rule').fill('Vor jedem Commit die Statusausgabe von Git lesen.')
    await field(mia, 'de.mistake').fill(PNPM_TEXT.de.mistake)
    await field(mia, 'de.correction').fill('Unerwartete Dateien vorher wieder löschen.')
    await expect(mia.getByText('describes a similar mistake')).toBeVisible()
    await button(mia, 'Save anyway').click()
    await expect(mia.getByRole('heading', { level: 1 })).toContainText('Statusausgabe')
  })

  await test.step("`skills propose` and an open editor both keep a reviewer's edit", async () => {
    putSkill(cwd)
    for (let n = 0; n < 3; n++) await laptop('skills', 'correct', 'release')
    async function propose(text: string) {
      await laptop('skills', 'propose', 'release', '--file', putFile(cwd, 'draft.md', text))
      await laptop('sync')
    }
    const first = skillText().replace('step10', 'sign')
    await propose(first)
    const text = ada.getByLabel('The skill’s text')
    await open(ada, `${server.url}/inbox`)
    await ada.keyboard.press('e')
    await text.fill(first.replace('step30', 'verify'))
    await propose(first.replace('step50', 'push'))
    await submit(dialog(ada))
    await expect(text).toHaveValue(/sign[^]*verify[^]*push/)
    await submit(dialog(ada))
    await expect(toast(ada)).toContainText('saved')
    await propose(first.replace('step50', 'pull'))
    await open(ben, `${server.url}/inbox`)
    await expect(ben.locator('article ins')).toContainText(['sign', 'verify', 'pull'])
  })

  await test.step('a stale limits page loosens nothing', async () => {
    const limit = (page: Page, label: string) => page.getByLabel(label).first()
    for (const page of [ada, ben]) await open(page, `${server.url}/admin/limits`)
    await limit(ada, 'Largest change').fill('5')
    await ada.keyboard.press('Enter')
    await expect(toast(ada)).toContainText('Saved')
    await limit(ben, 'Cooldown').fill('14')
    await ben.keyboard.press('Enter')
    await expect(limit(ben, 'Largest change')).toHaveValue('5')
    await open(ben, `${server.url}/admin/audit`)
    await expect(ben.getByRole('table')).toContainText('Cooldown (days): 14')
  })
})
