import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

/** A webhook receiver on loopback. It gives the `answers` in turn, and then 200. */
export async function startReceiver() {
  const received: { headers: IncomingHttpHeaders; body: string }[] = []
  const answers: [status: number, headers?: Record<string, string>][] = []
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) })
    const [status, headers] = answers.shift() ?? [200]
    response.writeHead(status, headers).end('ok')
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/in/made-up-key`
  return { url, received, answers, close: () => server.close().closeAllConnections() }
}
