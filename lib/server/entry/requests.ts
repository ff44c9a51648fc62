import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { SYNC_PATH } from '@/lib/protocol/sync-terms'
import { errorAnswer } from '@/lib/server/api/answers'
import { UPLOAD } from '@/lib/server/import-export/upload'
import { processLog } from '@/lib/server/runtime/log'
import { countRequest } from '@/lib/server/runtime/metrics'
import { MAX_REQUEST_BYTES } from '@/lib/server/runtime/request-size'
import { serverContext } from '@/lib/server/runtime/server-context'
import { tooLarge } from '@/lib/server/runtime/too-large'
import { readSetting } from '@/lib/server/settings/settings'
import { forwardedHeaders, publicHeaders } from './forwarding'
import type { NextApp } from './next-app'
import { send } from './send'
import { answerSync } from './sync-route'

/** What nginx logs for a caller who hung up before the answer. */
const CALLER_LEFT = 499
const ROUTINE = ['/_next', '/api/health', '/api/metrics', '/api/device/poll']

/** What every request passes before Next.js sees it. Early ones wait until the app is ready. */
export function requestListener(ready: Promise<NextApp>, proxies: number): RequestListener {
  return async (request, response) => {
    try {
      const app = await ready
      const { headers, socket } = request
      const path = (request.url ?? '/').replace(/\?.*/s, '')
      const route = path === SYNC_PATH ? path : app.routeOf(path)
      observe(request, response, route)
      const publicUrl = mayBeFromBrowser(request, route) ? await readPublicUrl() : null
      Object.assign(
        headers,
        forwardedHeaders(headers, socket.remoteAddress ?? 'unknown', proxies),
        publicUrl && publicHeaders(headers, publicUrl, proxies),
      )
      const maxBytes = route === UPLOAD.route ? UPLOAD.maxBytes : MAX_REQUEST_BYTES
      if (Number(headers['content-length']) > maxBytes) return refuseAsTooLarge(response, maxBytes)
      if (!isDecodable(path)) return void response.writeHead(400).end('Bad Request')
      if (route === SYNC_PATH) return await send(response, await answerSync(request))
      await app.handle(request, response)
    } catch (error) {
      processLog().error({ err: error }, 'request failed')
      if (!response.headersSent) response.statusCode = 500
      response.end()
    }
  }
}

/** Syncs and health checks are most of the requests, and need no look at the settings. */
function mayBeFromBrowser({ headers }: IncomingMessage, route: string): boolean {
  return !ROUTINE.includes(route) && !/^Bearer /i.test(headers.authorization ?? '')
}

/** If the database is down, the page that was asked for says so. */
async function readPublicUrl(): Promise<string | null> {
  return readSetting(await serverContext(), 'public_url').catch(() => null)
}

/** Logs the route's pattern and never the URL, which can hold a link's token or a search. */
function observe(request: IncomingMessage, response: ServerResponse, route: string): void {
  const began = performance.now()
  response.once('close', () => {
    const ms = performance.now() - began
    const status = response.headersSent ? response.statusCode : CALLER_LEFT
    const labels = { method: request.method ?? '', route, status }
    countRequest(labels, ms)
    const level = status >= 500 ? 'error' : ROUTINE.includes(route) ? 'debug' : 'info'
    const address = request.headers['x-forwarded-for']
    processLog()[level]({ ...labels, ms: Math.round(ms), address }, 'request')
  })
}

/** Next.js takes a link that was cut off inside an escape for a fault of the server. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path)
    return true
  } catch {
    return false
  }
}

function refuseAsTooLarge(response: ServerResponse, maxBytes: number): Promise<void> {
  return send(response.setHeader('connection', 'close'), errorAnswer(tooLarge(maxBytes)))
}
