import { makeRepository } from '@/hooks-client/testing/laptop'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'

test('an admin renames, merges and restricts a project, and a laptop follows', async ({
  newServer,
  newHome,
  page,
}) => {
  const server = await newServer()
  await signIn(page, server, await server.addUser('ada@example.com', 'admin'))
  await server.addUser('ben@example.com', 'member')
  const token = await server.addToken('ben@example.com')
  const home = newHome()
  const [shop, old] = [makeRepository(), makeRepository('git@example.com:acme/old-shop.git', 'old')]
  const status = async (cwd: string) => JSON.parse(await home.ok(['status', '--json'], { cwd }))
  await home.ok(
    [
      'add',
      JSON.stringify({ slug: 'bread', text: { en: { rule: 'Bake walnut bread on Fridays.' } } }),
    ],
    {
      cwd: old,
    },
  )
  await home.ok(['approve', 'bread'], { cwd: old })
  await home.ok(['login', server.url, '--token', token], { cwd: shop })
  await home.ok(['link'], { cwd: old })

  await open(page, `${server.url}/projects`)
  await page.getByRole('link', { name: 'old-shop' }).click()
  await page.getByRole('button', { name: 'Merge…' }).click()
  await page.getByLabel('Project that stays').selectOption({ label: 'example.com/acme/webshop' })
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('webshop')
  await expect(page.getByRole('link', { name: '1 learning' })).toBeVisible()
  await page.getByLabel('Name', { exact: true }).fill('example.com/acme/store')
  await page.getByRole('button', { name: 'Rename' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('store')
  await home.ok(['sync'], { cwd: shop })
  expect(await status(old)).toMatchObject({
    project: 'example.com/acme/store',
    linked: ['example.com/acme/store'],
  })

  await page.getByLabel('Only named people').check()
  await page.getByRole('button', { name: 'Save' }).first().click()
  await expect(page.getByText('Restricted', { exact: true })).toBeVisible()
  expect((await home.run(['sync'], { cwd: shop })).stderr).toContain(
    'is restricted to named people',
  )
  expect(await home.run(['link'], { cwd: shop })).toMatchObject({ status: 1 })
})
