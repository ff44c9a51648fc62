// Plays recorded sessions through the hooks of the built product.
import { hookSession, type HookSession } from '@/hooks-client/hooks/testing/session'
import { startMcp } from '@/hooks-client/testing/mcp'
import { scratchLaptop } from './product'

export interface Replay {
  /** A new session in the laptop's project. */
  session(): HookSession
  /** What a command prints with `--json`. */
  json<Value>(...args: string[]): Value
}

/** Runs `play` on a scratch laptop that holds only these learnings, approved. */
export async function replay<Value>(
  learnings: object[],
  play: (laptop: Replay) => Promise<Value>,
): Promise<Value> {
  const laptop = scratchLaptop(learnings)
  const server = await startMcp(laptop)
  try {
    return await play({
      session: () => hookSession(server.hook, { cwd: laptop.cwd }),
      json: (...args) => JSON.parse(laptop.run([...args, '--json'])),
    })
  } finally {
    await server.stop()
    laptop.remove()
  }
}
