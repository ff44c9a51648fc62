import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { startLibsqlStandIn } from '@/lib/server/testing/libsql-stand-in'
import manifest from '@/package.json' with { type: 'json' }
import { signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { isSignedIn, signInOverHttp, withToken } from './http'

test('two processes on one file are one server', async ({ newServer, newHome }) => {
  const env = { LEHRGELD_DATA: join(newHome().path, 'team data') }
  const [one, other] = await Promise.all([newServer({ env }), newServer({ env })])
  const ada = { email: 'ada@example.com', password: 'a password for tests' }
  const addAda = ['admin', 'add-user', ada.email, '--role', 'admin', '--password-stdin']
  await one.home.ok(addAda, { input: ada.password })
  const token = await one.home.ok(['admin', 'add-token', ada.email])

  await test.step('a session from one is good at the other', async () => {
    expect(await isSignedIn(other, '')).toBe(false)
    expect(await isSignedIn(other, (await signInOverHttp(one, ada)).cookie)).toBe(true)
  })

  await test.step('writes at once all count towards one limit, whatever address they claim', async () => {
    const replies = await Promise.all(
      Array.from({ length: 110 }, (_, n) =>
        fetch(`${(n % 2 ? one : other).url}/api/device/start`, {
          method: 'POST',
          headers: { 'x-forwarded-for': `192.0.2.${n}` },
          body: JSON.stringify({ name: 'laptop' }),
        }),
      ),
    )
    const refused = replies.filter(({ ok }) => !ok)
    expect(refused.map(({ status }) => status)).toEqual(Array(10).fill(429))
    expect(Number(refused[0]?.headers.get('retry-after'))).toBeGreaterThan(0)
  })

  await test.step('a revocation and a restore reach both at once', async () => {
    await one.home.ok(['admin', 'backup', 'team.db'])
    await fetch(`${one.url}/api/device`, withToken(token, 'DELETE'))
    expect((await fetch(`${other.url}/api/device`, withToken(token))).status).toBe(401)
    expect(await one.home.ok(['admin', 'restore', 'team.db'])).toContain('stays deleted')
    expect((await fetch(`${other.url}/api/device`, withToken(token))).status).toBe(200)
  })

  await test.step("a command without the server's environment does not pass for one with it", async () => {
    const elsewhere = newHome()
    expect(await elsewhere.run(['admin', 'reset-password', 'ada@example.com'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no database'),
    })
    expect(await elsewhere.run(['admin', 'set', 'publish', 'author'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('made a new one'),
    })
  })
})

test('a server behind a proxy, on a libSQL server', async ({ newServer, newHome, page }) => {
  const database = await startLibsqlStandIn(join(newHome().path, 'remote.db'), 'database-token')
  const env = {
    DATABASE_URL: database.url,
    DATABASE_AUTH_TOKEN: 'database-token',
    LEHRGELD_PROXIES: '1',
    LEHRGELD_METRICS_TOKEN: 'metrics-token',
  }
  const server = await newServer({ env })
  const { url, home } = server
  const setupUrl = await server.setupUrl()
  expect((await fetch(setupUrl)).status).toBe(200)
  const ada = await server.addUser('ada@example.com', 'admin')
  expect(existsSync(home.env.LEHRGELD_DATA!)).toBe(false)

  await test.step('sign-in keeps the public address and a secure cookie', async () => {
    const { location, sessionCookie } = await signInOverHttp(server, ada, {
      'x-forwarded-for': '198.51.100.7',
      'x-forwarded-host': 'lehrgeld.example.com',
      'x-forwarded-proto': 'https',
    })
    expect(location).toBe('https://lehrgeld.example.com')
    expect(sessionCookie).toMatch(/HttpOnly; Secure; SameSite=Lax/)
  })

  await test.step('a form leads on to its next page without a fault', async () => {
    await page.setExtraHTTPHeaders({ 'x-forwarded-proto': 'https' })
    await signIn(page, server, ada)
    expect(server.output()).not.toContain('"level":"error"')
  })

  await test.step('with public_url, a form works although the proxy drops the port', async () => {
    await home.ok(['admin', 'set', 'public_url', url])
    await page.context().clearCookies()
    await page.setExtraHTTPHeaders({ 'x-forwarded-host': 'localhost' })
    await signIn(page, server, ada)
    expect(server.output()).not.toContain('"level":"error"')
  })

  await test.step('bad requests are refused with their cause', async () => {
    const post = (body: string) => fetch(`${url}/api/device/start`, { method: 'POST', body })
    expect(await (await post('{')).json()).toMatchObject({ error: { kind: 'invalid' } })
    expect(await (await post('{}')).text()).toContain('name')
    expect((await post(' '.repeat(20_000))).status).toBe(413)
    expect((await fetch(`${url}/invite/%E0%A4`)).status).toBe(400)
    const huge = request(`${url}/sign-in`, {
      method: 'POST',
      headers: { 'content-length': 2 ** 30 },
    })
    huge.flushHeaders()
    expect(await json((await once(huge, 'response'))[0])).toMatchObject({
      error: { kind: 'too_large' },
    })
  })

  await test.step('it hands out its client, and metrics only for their token', async () => {
    const tarball = await fetch(`${url}/api/client/lehrgeld-${manifest.version}.tgz`)
    expect(Buffer.from(await tarball.arrayBuffer()).toString('hex', 0, 2)).toBe('1f8b')
    expect((await fetch(`${url}/api/metrics`, withToken('guess'))).status).toBe(401)
    const metrics = await (await fetch(`${url}/api/metrics`, withToken('metrics-token'))).text()
    expect(metrics).toContain('lehrgeld_people 1')
    expect(metrics).toContain('_count{method="GET",route="/setup/[token]",status="200"} 1')
  })

  await test.step('health follows the database', async () => {
    expect((await fetch(`${url}/api/health`)).status).toBe(200)
    database.stop()
    expect((await fetch(`${url}/api/health`)).status).toBe(503)
  })

  await test.step('the log names routes and addresses, and no secret', async () => {
    await server.stop()
    const log = server.output().replace(setupUrl, '')
    expect(log).toContain('"address":"198.51.100.7"')
    const secrets = [setupUrl.split('/').at(-1)!, ada.password, 'database-token', 'metrics-token']
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([])
  })
})

test('a port in use is explained, and a stop lets a running request finish', async ({
  newHome,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGTERM')
  const home = newHome({ PORT: '0' })
  const running = home.start(['serve'])
  try {
    const [url, port = ''] = await running.printed(/http:\/\/localhost:(\d+)/)
    expect(await home.run(['serve', '--port', port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    })

    const slow = request(`${url}/api/device/start`, {
      method: 'POST',
      headers: { expect: '100-continue' },
    })
    await once(slow, 'continue')
    const stopped = running.stop()
    await expect.poll(() => fetch(`${url}/api/health`).catch(() => 'closed')).toBe('closed')
    const [response] = await once(slow.end('{"name":"laptop"}'), 'response')
    expect(await json(response)).toHaveProperty('userCode')
    expect((await stopped).status).toBe(0)
    expect(readdirSync(join(home.path, '.lehrgeld', 'server'))).toEqual(['lehrgeld.db'])
  } finally {
    await running.stop()
  }
})
