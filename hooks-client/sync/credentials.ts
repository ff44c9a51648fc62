// The device token lies in a file of its own that only the user can read, and never in the store.
import { rmSync } from 'node:fs'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import { readIfThere, replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import type { Database } from '@/hooks-client/store/db/database'
import { isLoggedIn } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { environmentDigest } from './first-sync'
import { refusal, type Server } from './http'

export interface Credentials {
  deviceId: string
  token: string
  /** Made for this login. A token that the user brought may serve other machines too. */
  ownToken: boolean
}

export type Login = Server & Credentials

const credentialsFile = (): string => homeFile('credentials.json')

export function saveCredentials(credentials: Credentials): void {
  replaceFile(credentialsFile(), `${JSON.stringify(credentials)}\n`, 0o600)
}

export function removeCredentials(): void {
  rmSync(credentialsFile(), { force: true })
}

/** The server that this laptop is logged in to; `null` also if the token is another login's. */
export function findServer(db: Database): Login | null {
  const { account } = readSyncState(db)
  if (!account || !isLoggedIn(db)) return null
  if (account.environment) {
    const login = environmentLogin()
    if (!login || environmentDigest(login) !== account.environment) return null
    return { url: account.url, token: login.token, deviceId: account.deviceId, ownToken: false }
  }
  try {
    const saved = JSON.parse(readIfThere(credentialsFile()) ?? '{}') as Credentials
    return saved.deviceId === account.deviceId ? { ...saved, url: account.url } : null
  } catch {
    return null
  }
}

export function requireServer(db: Database): Server {
  const server = findServer(db)
  if (server) return server
  throw refusal('unauthenticated', (words) =>
    words.notLoggedIn(readSyncState(db).account?.url ?? 'URL'),
  )
}
