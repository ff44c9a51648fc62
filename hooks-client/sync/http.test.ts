import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import * as z from 'zod'
import { startForwardProxy } from '@/lib/network/testing/proxy'
import { callServer } from './http'

afterEach(() => void vi.unstubAllEnvs())

/** A server that repeats what it is sent, and a proxy. */
async function setUp(host = '127.0.0.1') {
  const server = createServer((request, response) => request.pipe(response)).listen(0, host)
  await once(server, 'listening')
  const proxy = await startForwardProxy({ refusesTunnels: true })
  onTestFinished(() => {
    proxy.stop()
    server.close().closeAllConnections()
  })
  return { proxy, port: (server.address() as AddressInfo).port }
}

const call = (url: string) =>
  callServer({ url }, { method: 'POST', path: '/api/sync', body: 'hello' }, z.string())

it('goes through the proxy with its password, but never to this machine', async () => {
  const { proxy, port } = await setUp()
  vi.stubEnv('http_proxy', proxy.url.replace('http://', 'anna:made%40up@'))
  expect(await call(`http://team.test:${port}`)).toBe('hello')
  expect(await call(`http://127.0.0.1:${port}`)).toBe('hello')
  expect(proxy.seen).toEqual([
    {
      line: `POST http://team.test:${port}/api/sync`,
      authorization: `Basic ${btoa('anna:made@up')}`,
    },
  ])
})

it('asks HTTPS_PROXY for a tunnel, and says when it is refused', async () => {
  const { proxy, port } = await setUp()
  vi.stubEnv('HTTPS_PROXY', proxy.url)
  await expect(call(`https://team.test:${port}`)).rejects.toThrow(/403.*NO_PROXY/)
  expect(proxy.seen).toMatchObject([{ line: `CONNECT team.test:${port}` }])
})

// macOS has no 127.0.0.2.
it.skipIf(process.platform === 'darwin').each(['*', 'other.test, 127.0.0.2'])(
  'bypasses the proxy with NO_PROXY=%s',
  async (noProxy) => {
    const { proxy, port } = await setUp('127.0.0.2')
    vi.stubEnv('HTTP_PROXY', proxy.url)
    vi.stubEnv('NO_PROXY', noProxy)
    expect(await call(`http://127.0.0.2:${port}`)).toBe('hello')
    expect(proxy.seen).toEqual([])
  },
)

it('names a variable that holds no address', async () => {
  const { port } = await setUp()
  vi.stubEnv('HTTPS_PROXY', 'http://anna:made-up@:port')
  await expect(call(`http://127.0.0.1:${port}`)).rejects.toThrow('is not the address of a proxy')
})
