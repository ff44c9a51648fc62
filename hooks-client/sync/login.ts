import { hostname } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import { withLock } from '@/hooks-client/store/db/lock'
import type { Account } from '@/hooks-client/store/db/meta-values'
import type { Store } from '@/hooks-client/store/store'
import { isRefusal } from '@/lib/domain/refusal'
import {
  DEVICE_PATHS,
  devicePollReply,
  deviceStartReply,
  ownDeviceReply,
  type OwnDeviceReply,
} from '@/lib/protocol/device'
import { enterAccount, leaveAccount } from './account'
import { loginSource } from './background'
import {
  findServer,
  removeCredentials,
  saveCredentials,
  type Credentials,
  type Login,
} from './credentials'
import { environmentDigest } from './first-sync'
import { callServer, refusal, ServerRefusal } from './http'

/** A device as the server confirmed it. */
type Admitted = OwnDeviceReply & Credentials

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/** The server's address, from whatever page of it was pasted. */
export function serverAddress(given: string): string {
  const typed = given.trim()
  const host = typed.replace(/(:\d+)?(\/.*)?$/, '')
  const full = typed.includes('://')
    ? typed
    : `${LOOPBACK.test(host) ? 'http' : 'https'}://${typed}`
  const url = URL.canParse(full) ? new URL(full) : null
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin
  throw refusal('invalid', (words) => words.noAddress(given))
}

export function isUnencrypted(url: string): boolean {
  return url.startsWith('http:') && !LOOPBACK.test(new URL(url).hostname)
}

export async function admitByToken(url: string, given: string): Promise<Admitted> {
  const token = given.trim()
  if (!/^[!-~]+$/.test(token)) throw refusal('invalid', (words) => words.noToken)
  const device = await callServer(
    { url, token },
    { method: 'GET', path: DEVICE_PATHS.own },
    ownDeviceReply,
  )
  return { ...device, token, ownToken: false }
}

/** Has `show` tell the user where to confirm, and waits until they have. */
export async function admitInBrowser(
  url: string,
  show: (link: string, code: string) => void,
): Promise<Admitted> {
  const start = { method: 'POST', path: DEVICE_PATHS.start, body: { name: hostname() } } as const
  const { deviceCode, ...started } = await callServer({ url }, start, deviceStartReply)
  show(url + started.confirmPath, started.userCode)
  const poll = { method: 'POST', path: DEVICE_PATHS.poll, body: { deviceCode } } as const
  const deadline = performance.now() + started.expiresInSeconds * 1000
  while (performance.now() < deadline) {
    await sleep(started.intervalSeconds * 1000)
    try {
      const reply = await callServer({ url }, poll, devicePollReply)
      if (reply.status === 'confirmed') return { ...reply, ownToken: true }
      if (reply.status === 'denied') throw refusal('forbidden', (words) => words.denied)
      if (reply.status === 'expired') break
    } catch (error) {
      const passing =
        error instanceof ServerRefusal && ['unavailable', 'rate_limited'].includes(error.kind)
      if (!passing) throw error
      await sleep(error.retryAfterMs ?? 0)
    }
  }
  throw refusal('stale', (words) => words.expired(url))
}

export async function logIn(
  store: Store,
  url: string,
  { person, ...credentials }: Admitted,
): Promise<Account> {
  const { deviceId, token, ownToken } = credentials
  const account = { url, deviceId, personId: person.id, email: person.email }
  const earlier = await withLock(() =>
    store.db.write(() => {
      const found = findServer(store.db)
      enterAccount(store, account)
      saveCredentials({ deviceId, token, ownToken })
      return found
    }),
  )
  if (earlier && earlier.deviceId !== deviceId) await giveUp(earlier)
  return account
}

/**
 * Logs in with `LEHRGELD_URL` and `LEHRGELD_TOKEN` if they are new. Call it under the sync lock. The
 * address never comes from a checkout's file, since anyone can commit one.
 */
export async function logInFromEnvironment(store: Store): Promise<void> {
  const login = environmentLogin()
  if (!login || loginSource(store) !== 'environment' || findServer(store.db)) return
  const missing = !login.url ? 'LEHRGELD_URL' : !login.token ? 'LEHRGELD_TOKEN' : null
  if (missing) throw refusal('invalid', (words) => words.variableMissing(missing))
  const url = serverAddress(login.url)
  const { deviceId, person } = await admitByToken(url, login.token).catch((error: unknown) => {
    const isRejected = isRefusal(error) && ['unauthenticated', 'invalid'].includes(error.kind)
    throw isRejected ? refusal('unauthenticated', (words) => words.variableRejected(url)) : error
  })
  const environment = environmentDigest(login)
  enterAccount(store, { url, deviceId, personId: person.id, email: person.email, environment })
}

/** Works without the server too. Says whether the token no longer opens it. */
export async function logOut(store: Store): Promise<{ revoked: boolean }> {
  const login = await withLock(() => {
    const found = findServer(store.db)
    leaveAccount(store)
    removeCredentials()
    return found
  })
  return { revoked: login !== null && (await giveUp(login)) }
}

async function giveUp(login: Login): Promise<boolean> {
  if (!login.ownToken) return false
  try {
    await callServer(login, { method: 'DELETE', path: DEVICE_PATHS.own }, z.object({}))
    return true
  } catch (error) {
    if (!isRefusal(error)) throw error
    return error.kind === 'unauthenticated'
  }
}
