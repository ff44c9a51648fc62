// Trusts Codex's hooks as its review dialog does: with the keys and hashes that Codex itself names.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Workstation } from '../claude-code/driver'
import { codex, programOf } from './drivers'

export async function trustHooks({ env, cwd }: Workstation): Promise<void> {
  const child = spawn(programOf(codex), ['app-server'], { cwd, env: env as NodeJS.ProcessEnv })
  const closed = once(child, 'close')
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const request = async (method: string, params: object) => {
    child.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`)
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id, result, error } = JSON.parse(line.value)
      if (id === method && error) throw new Error(`${method}: ${error.message}`)
      if (id === method) return result
    }
    throw new Error(`Codex ended before it answered ${method}.`)
  }
  try {
    await request('initialize', { clientInfo: { name: 'test', version: '1' } })
    const { data } = await request('hooks/list', { cwds: [cwd] })
    const hooks: { key: string; currentHash: string }[] = data[0].hooks
    const value = Object.fromEntries(
      hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
    )
    await request('config/batchWrite', {
      edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }],
    })
  } finally {
    child.stdin.end()
    await closed
  }
}
