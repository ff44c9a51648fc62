import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { submit } from './parts'

const RULE = 'Write commit messages in English.'

test('a convention is written with its rule alone, and shown without empty fields', async ({
  page,
  newServer,
}) => {
  const server = await newServer()
  await signIn(page, server, await server.addUser('admin@example.com', 'admin'))
  await open(page, `${server.url}/learnings/new`)
  await page.locator('[name="en.rule"]').fill(RULE)
  await submit(page.locator('main'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(RULE)
  const emptyFields = page
    .getByText(/What went wrong|The right way|tidying/)
    .filter({ visible: true })
  await expect(emptyFields).toHaveCount(0)
  await open(page, `${server.url}/inbox`)
  await expect(page.getByRole('group', { name: 'English' })).toContainText(RULE)
  await expect(emptyFields).toHaveCount(0)
})
