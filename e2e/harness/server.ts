// The built server, started by the real command on scratch data.
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { Role } from '@/lib/domain/team/roles'
import type { ServerEntry } from '@/lib/protocol/server-entry'
import { emptyLocation } from '@/lib/server/testing/scratch'
import { CLI, scratchHome, type Home, type Running } from './cli'

const DEMO_EMAILS: Record<Role, string> = {
  admin: 'ada@example.com',
  reviewer: 'rafael@example.com',
  member: 'mia@example.com',
}

export interface Account {
  email: string
  password: string
}

export interface Server {
  url: string
  /** Runs `lehrgeld admin …` on this server's data, unless it is a demo. */
  home: Home
  /** What it has printed since it last started. */
  output(): string
  /** The first admin's one-time link. */
  setupUrl(): Promise<string>
  addUser(email: string, role: Role): Promise<Account>
  /** A device token of that person. */
  addToken(email: string): Promise<string>
  /** Changes one of the team's settings. */
  set(key: string, value: string): Promise<void>
  demoAccount(role: Role): Promise<Account>
  /** Keeps the data and the address, for `start`. */
  stop(): Promise<void>
  start(): Promise<void>
  /** Stops it and deletes its data. */
  remove(): Promise<void>
}

export interface ServerOptions {
  demo?: boolean
  port?: number
  env?: Record<string, string>
}

export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const port = options.port ?? (await freePort())
  const home = scratchHome(options.env)
  const namesItsData = options.demo || home.env.LEHRGELD_DATA || home.env.DATABASE_URL
  if (process.env.TEST_DATABASE_URL && !namesItsData) {
    const { url, authToken = '' } = await emptyLocation()
    Object.assign(home.env, { DATABASE_URL: url, DATABASE_AUTH_TOKEN: authToken })
  }
  home.env.LEHRGELD_DATA ??= join(home.path, 'data')
  const args = ['serve', '--port', String(port), ...(options.demo ? ['--demo'] : [])]
  let running: Running
  const server: Server = {
    url: `http://localhost:${port}`,
    home,
    output: () => running.output(),
    setupUrl: async () => server.url + (await running.printed(/\/setup\/[\w-]+(?=\s)/))[0],
    async addUser(email, role) {
      const password = 'a password for tests'
      await asAdmin(home, (admin) => admin.addUser({ email, role, password }))
      return { email, password }
    },
    addToken: (email) => asAdmin(home, (admin) => admin.addToken({ email })),
    set: (key, value) => asAdmin(home, (admin) => admin.set(key, value)),
    async demoAccount(role) {
      const [password] = await running.printed(/\bdemo-[0-9a-f]{8}\b/)
      return { email: DEMO_EMAILS[role], password }
    },
    async start() {
      running = home.start(args)
      // It names its address once it is ready.
      await running.printed(new RegExp(`http://\\S+:${port}`))
    },
    async stop() {
      await running.stop()
    },
    async remove() {
      await server.stop()
      home.remove()
    },
  }
  await server.start()
  return server
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

let lastCall: Promise<unknown> = Promise.resolve()

/** The code of `lehrgeld admin`, loaded once for each worker. Starting it anew takes a second. */
function asAdmin<T>(home: Home, action: (admin: ServerEntry['admin']) => Promise<T>): Promise<T> {
  const { admin } = createRequire(import.meta.url)(
    join(CLI, '../../server/main.cjs'),
  ) as ServerEntry
  // The entry finds its database through the environment, so calls take turns.
  const call = async () => {
    const before = process.env
    process.env = { ...home.env } as NodeJS.ProcessEnv
    try {
      return await action(admin)
    } finally {
      process.env = before
    }
  }
  const result = lastCall.then(call, call)
  lastCall = result
  return result
}
