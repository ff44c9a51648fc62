import { startForwardProxy } from '@/lib/network/testing/proxy'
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
  const proxy = await startForwardProxy()
  try {
    // With the dot, the browser still reaches this machine, and the server asks its proxy.
    const LEHRGELD_GITHUB_URL = gitHub.env.LEHRGELD_GITHUB_URL.replace('127.0.0.1', 'localhost.')
    const env = { ...oidc.env, ...gitHub.env, LEHRGELD_GITHUB_URL, HTTP_PROXY: proxy.url }
    const server = await newServer({ port, env })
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
    const proxied = proxy.seen.map(({ line }) => line.replace(LEHRGELD_GITHUB_URL, ''))
    expect([...new Set(proxied)]).toEqual([
      'POST /login/oauth/access_token',
      'GET /api/v3/user',
      'GET /api/v3/user/emails',
    ])
  } finally {
    proxy.stop()
    oidc.stop()
    gitHub.stop()
  }
})
