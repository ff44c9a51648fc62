import { makeRepository } from '@/hooks-client/testing/laptop'
import { confirmDevice, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'

test('login is confirmed in the browser, links the project, and logout revokes it', async ({
  newServer,
  newHome,
  page,
}) => {
  const server = await newServer()
  await signIn(page, server, await server.addUser('ada@example.com', 'admin'))
  const home = newHome()
  const cwd = makeRepository()

  const login = home.start(['login', `${server.url}/devices`], { cwd })
  await confirmDevice(page, (await login.printed(/http\S+(?=\s)/))[0])
  expect(await login.finished).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('example.com/acme/webshop is linked'),
  })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The device is connected')
  expect(await home.ok(['status'], { cwd })).toMatch(
    /as ada@example.com[^]*webshop, linked[^]*Have not run yet/,
  )

  expect(JSON.parse(await home.ok(['logout', '--json']))).toEqual({ revoked: true })
  expect(await home.run(['sync'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`lehrgeld login ${server.url}`),
  })
})
