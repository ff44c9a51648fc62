import { headers } from 'next/headers'
import { serverContext } from '@/lib/server/runtime/server-context'
import { readSetting } from '@/lib/server/settings/settings'

/** The server's entry has replaced this header with the one address that it can vouch for. */
export function callerAddress(from: Headers): string {
  return from.get('x-forwarded-for') ?? 'unknown'
}

/** The address that the caller used, which behind a proxy is not the one we listen on. */
export function requestOrigin(from: Headers): string {
  return `${from.get('x-forwarded-proto') ?? 'http'}://${from.get('x-forwarded-host') ?? from.get('host')}`
}

/** The address to put in links for other people. */
export async function publicOrigin(): Promise<string> {
  const used = requestOrigin(await headers())
  return (await readSetting(await serverContext(), 'public_url')) ?? used
}
