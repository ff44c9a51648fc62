// A forward proxy on loopback, like a company's. Whatever host it is asked for, it goes to that port on 127.0.0.1.
import { once } from 'node:events'
import { createServer, request as send } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'

export async function startForwardProxy({ refusesTunnels = false } = {}) {
  const seen: { line: string; authorization?: string }[] = []
  const server = createServer((request, response) => {
    const { method, url = '', headers } = request
    seen.push({ line: `${method} ${url}`, authorization: headers['proxy-authorization'] })
    const { port, pathname, search } = new URL(url)
    const onward = send({ host: '127.0.0.1', port, path: pathname + search, method, headers })
    onward.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
    request.pipe(onward).on('error', () => response.destroy())
  })
  server.on('connect', ({ url = '', headers }, socket) => {
    seen.push({ line: `CONNECT ${url}`, authorization: headers['proxy-authorization'] })
    if (refusesTunnels) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(Number(url.split(':').at(-1)), '127.0.0.1'), socket, () => {})
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { url, seen, stop: () => server.close().closeAllConnections() }
}
