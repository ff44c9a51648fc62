import type { IncomingHttpHeaders } from 'node:http'
import { Refusal } from '@/lib/domain/refusal'

/** LEHRGELD_PROXIES: how many proxies stand between the callers and this process. */
export function parseProxyCount(text: string | undefined): number {
  if (/^\d?$/.test(text ?? '')) return Number(text ?? 0)
  throw new Refusal('invalid', {
    de: 'LEHRGELD_PROXIES muss die Anzahl der Proxys vor dem Server sein, etwa 1.',
    en: 'LEHRGELD_PROXIES must be the number of proxies in front of the server, such as 1.',
  })
}

const listIn = (header: string | string[] | undefined) =>
  String(header ?? '')
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean)

/**
 * One value for each X-Forwarded header. Anyone can send a made-up address, so only the entries that
 * our own proxies appended count. Host and scheme shape only the sender's own answer.
 */
export function forwardedHeaders(headers: IncomingHttpHeaders, peer: string, proxies: number) {
  const hops = [...listIn(headers['x-forwarded-for']), peer]
  const address = hops[Math.max(0, hops.length - 1 - proxies)] ?? peer
  return {
    // Some proxies add the caller's port, which differs on every connection.
    'x-forwarded-for': address.replace(/^(?:::ffff:)?([\d.]+)(?::\d+)?$/, '$1'),
    'x-forwarded-host': listIn(headers['x-forwarded-host'])[0] ?? headers.host,
    'x-forwarded-proto': listIn(headers['x-forwarded-proto'])[0] === 'https' ? 'https' : 'http',
  }
}

/**
 * The host and scheme of `public_url`, for a request that was sent there. A proxy may leave out the
 * host or its port, and Next.js refuses a form whose Origin is not the forwarded host. A request to
 * another address of the server gets nothing, so that a mistyped `public_url` locks nobody out.
 */
export function publicHeaders(headers: IncomingHttpHeaders, publicUrl: string, proxies: number) {
  const { host, hostname, protocol } = new URL(publicUrl)
  const [forwardedHost] = listIn(headers['x-forwarded-host'])
  const isProxied = proxies > 0 || 'x-forwarded-for' in headers || 'x-forwarded-proto' in headers
  const wasSentThere = headers.origin
    ? headers.origin === publicUrl
    : [host, hostname].includes(forwardedHost ?? headers.host ?? '') ||
      (isProxied && !forwardedHost)
  return wasSentThere
    ? { 'x-forwarded-host': host, 'x-forwarded-proto': protocol.slice(0, -1) }
    : {}
}
