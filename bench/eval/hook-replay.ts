// Plays recorded sessions through the hooks of the built product.
import { hookSession, type HookSession } from '@/hooks-client/hooks/testing/session'
import { readSession, type Session } from '@/hooks-client/store/sessions/session'
import { openStore, storeFile } from '@/hooks-client/store/store'
import { startMcp } from '@/hooks-client/testing/mcp'
import { scratchLaptop } from './product'

export interface Replay {
  /** A new session in the laptop's project. */
  session(): HookSession
  /** What the hooks have recorded of a session so far. */
  recordOf(session: HookSession): Session
  /** What a command prints with `--json`. */
  json<Value>(...args: string[]): Value
}

/** Runs `play` on a scratch laptop that holds only these learnings, approved. */
export async function replay<Value>(
  learnings: object[],
  play: (laptop: Replay) => Promise<Value>,
): Promise<Value> {
  const laptop = scratchLaptop(learnings)
  const store = openStore({ path: storeFile(laptop.env.LEHRGELD_HOME) })
  const server = await startMcp(laptop)
  try {
    return await play({
      session: () => hookSession(server.hook, { cwd: laptop.cwd }),
      recordOf: ({ id }) => readSession(store, { id, project: '' }),
      json: (...args) => JSON.parse(laptop.run([...args, '--json'])),
    })
  } finally {
    await server.stop()
    store.db.close()
    laptop.remove()
  }
}
