import { open } from '../harness/browser'
import { freePort } from '../harness/server'
import { expect, test } from '../harness/test'
import { startGitHubMock, startOidc, type Visitor } from './identity-providers'

test('OIDC and GitHub admit a teammate only with a verified address', async ({
  page,
  newServer,
}) => {
  const email = 'olga@example.com'
  let visitor: Visitor = { id: 1, email, verified: false }
  const port = await freePort()
  const oidc = await startOidc(`http://localhost:${port}`, () => visitor)
  const gitHub = await startGitHubMock(() => visitor)
  try {
    const server = await newServer({ port, env: { ...oidc.env, ...gitHub.env } })
    await server.home.ok(['admin', 'add-user', email, '--role', 'admin'])
    const signInWith = async (name: string, as: Visitor) => {
      visitor = as
      await page.context().clearCookies()
      await open(page, `${server.url}/sign-in?next=/device`)
      await page.getByRole('button', { name }).click()
      await page.waitForURL(
        ({ pathname, search }) => pathname === '/device' || /error=/.test(search),
      )
      return page.url().replace(server.url, '')
    }
    const denied = '/sign-in?error=AccessDenied'
    for (const provider of ['Company', 'GitHub']) {
      expect(await signInWith(provider, { id: 1, email, verified: false })).toBe(denied)
      expect(await signInWith(provider, { id: 2, email, verified: true })).toBe('/device')
      await expect(page.locator('[name=code]')).toBeVisible()
    }
    expect(await signInWith('Company', { id: 2, email, verified: false })).toBe(denied)

    const entra = { id: 3, email: 'erik@example.com', likeEntra: true } as const
    await server.home.ok(['admin', 'add-user', entra.email, '--role', 'member'])
    expect(await signInWith('Company', { ...entra, verified: false })).toBe(denied)
    expect(await signInWith('Company', { ...entra, verified: true })).toBe('/device')
  } finally {
    oidc.stop()
    gitHub.stop()
  }
})
