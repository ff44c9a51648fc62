// Real processes and real faults. The laptops share one server, each in a project of its own.
import { execFile, spawn } from 'node:child_process'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { openStore } from '@/hooks-client/store/store'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { makeRepository } from '@/hooks-client/testing/laptop'
import { CLI, scratchHome, type RunOptions } from '../harness/cli'
import { startServer, type Server } from '../harness/server'
import { expect, test } from '../harness/test'
import { page, startProxy } from './proxy'

let server: Server
const cleanUps: (() => unknown)[] = []

test.beforeAll(async () => {
  server = await startServer()
  await server.addUser('ada@example.com', 'member')
  await server.set('publish', 'author')
})

test.afterAll(async () => {
  for (const cleanUp of cleanUps.toReversed()) cleanUp()
  await server.remove()
})

async function laptopIn(project: string) {
  const home = scratchHome()
  const proxy = await startProxy(server.url)
  cleanUps.push(home.remove, proxy.close)
  const cwd = makeRepository(`git@example.com:acme/${project}.git`)
  const token = await server.addToken('ada@example.com')
  const run = (args: string[], options?: RunOptions) => home.run(args, { cwd, ...options })
  const json = async (...args: string[]) => JSON.parse(await home.ok([...args, '--json'], { cwd }))
  await json('login', proxy.url, '--token', token)
  return {
    home,
    cwd,
    proxy,
    token,
    run,
    json,
    async learn(count: number, fields: object = {}): Promise<void> {
      const learnings = Array.from({ length: count }, (_, n) => ({
        text: {
          en: {
            rule: `Build ${project}${n} before part${n}x is packed.`,
            mistake: 'It was packed unbuilt.',
            correction: `Run make ${project}${n} first.`,
          },
        },
        ...fields,
      }))
      const file = join(home.path, 'learnings.json')
      writeFileSync(file, JSON.stringify({ format: 'lehrgeld', version: 1, learnings }))
      expect(await json('import', file, '--approve')).toMatchObject({ added: count })
    },
    hook: (payload: object) =>
      run(['hook'], { input: JSON.stringify({ session_id: 's', cwd, ...payload }) }),
  }
}

const prompt = { hook_event_name: 'UserPromptSubmit', prompt: 'Tidy up the readme.' }

test('faults on the way give plain words and lose nothing', async () => {
  const [laptop, stalled] = await Promise.all([laptopIn('way'), laptopIn('stalled')])
  const { proxy, run, json, token } = laptop

  // It takes a time-out, so the other steps run meanwhile.
  stalled.proxy.script.push(() => {})
  await stalled.learn(1)
  const unanswered = stalled.run(['sync'])
  await laptop.learn(1)

  // Its last sync is made to lie in the past, so that the test need not wait for one to be due.
  const idle = await laptopIn('way')
  const store = openStore({ path: join(idle.home.path, '.lehrgeld', 'lehrgeld.db') })
  updateSyncState(store.db, { lastSync: new Date(Date.now() - 60_000).toISOString() })
  const session = spawn(process.execPath, [CLI, 'mcp'], {
    cwd: idle.cwd,
    env: idle.home.env as NodeJS.ProcessEnv,
  })
  cleanUps.push(
    () => session.kill(),
    () => store.db.close(),
  )

  await test.step('a server that never answers holds up no hook', async () => {
    await expect.poll(() => stalled.proxy.script.length).toBe(0)
    expect(await Promise.race([stalled.hook(prompt), unanswered])).toMatchObject({ status: 0 })
  })

  await test.step('a wrong token changes nothing', async () => {
    const file = join(laptop.home.path, '.lehrgeld', 'credentials.json')
    const { status, stderr } = await run(['login', proxy.url, '--token', 'lgd_wrong'])
    expect([status, stderr]).toEqual([1, expect.stringContaining('does not know this token')])
    expect(readFileSync(file, 'utf8')).toContain(token)
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
  })

  await test.step("a proxy's page is named, not printed", async () => {
    proxy.script.push(page(502))
    expect((await run(['sync'])).stderr).toMatch(/^The proxy .* gets no answer .*HTTP 502[^<]*$/)
    proxy.script.push(page(200))
    expect((await run(['sync'])).stderr).toMatch(/^Something other than Lehrgeld.*HTTP 200[^<]*$/)
  })

  await test.step('https on a plain port gets its own remedy', async () => {
    const secure = proxy.url.replace('http:', 'https:')
    expect((await run(['login', secure])).stderr).toContain('does not speak TLS')
  })

  await test.step('a long Retry-After keeps background syncs away', async () => {
    proxy.script.push(page(503, { 'retry-after': '600' }))
    expect((await run(['sync'])).stderr).toContain('busy')
    const before = proxy.times.length
    await run(['sync', '--background'])
    expect(proxy.times).toHaveLength(before)
    const { unsent, failure } = await json('status')
    expect(unsent).toBe(1)
    expect(Date.parse(failure.retryAt) - Date.now()).toBeGreaterThan(500_000)
  })

  await test.step('a short one is sat out', async () => {
    const before = proxy.times.length
    proxy.script.push(page(429, { 'retry-after': '1' }))
    expect(await json('sync')).toMatchObject({ sent: 1, unsent: 0 })
    expect(proxy.times[before + 1]! - proxy.times[before]!).toBeGreaterThan(950)
  })

  await test.step('another protocol version gets 426 and a sentence', async () => {
    const headers = { authorization: `Bearer ${token}` }
    for (const [protocol, remedy] of [
      [0, 'Install Lehrgeld again'],
      [99, 'upgrade the server'],
    ] as const) {
      const response = await fetch(`${server.url}/api/sync`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ protocol }),
      })
      expect([response.status, (await response.json()).error.en]).toEqual([
        426,
        expect.stringContaining(remedy),
      ])
    }
  })

  await test.step('a revoked device tells its user once, and keeps its work', async () => {
    await fetch(`${server.url}/api/device`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${token}` },
    })
    await json('boost', (await json('list'))[0].id)
    await run(['sync', '--background'])
    expect((await laptop.hook(prompt)).stdout).toContain('revoked')
    expect((await run(['sync'])).stderr).toContain('revoked')
    expect((await laptop.hook(prompt)).stdout).not.toContain('revoked')
    const fresh = await server.addToken('ada@example.com')
    await json('login', proxy.url, '--token', fresh)
    expect(await json('status')).toMatchObject({ unsent: 0, failure: null })
  })

  await test.step("a running session gets the team's news with no command and no hook", async () => {
    const held = () => store.db.all('SELECT id FROM learnings')
    await expect.poll(held, { timeout: 60_000 }).toHaveLength(1)
  })

  expect(await unanswered).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('did not answer'),
  })
  expect(await stalled.json('sync')).toMatchObject({ unsent: 0 })
  expect(await stalled.json('list')).toMatchObject([{ audience: 'team' }])
})

test('a server killed in mid-sync, and a full disk, lose nothing', async () => {
  const COUNT = 130
  const [one, other] = await Promise.all([laptopIn('killed'), laptopIn('killed')])
  await one.learn(COUNT)
  const pid = Number(/"pid":(\d+)/.exec(server.output())?.[1])
  one.proxy.script.push(
    (_, passOn) => passOn(),
    (_, passOn) => {
      passOn()
      setTimeout(() => process.kill(pid, 'SIGKILL'), 30)
    },
  )
  expect(await one.run(['sync'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be reached'),
  })
  await server.stop()
  await server.start()
  expect(await one.json('sync')).toMatchObject({ unsent: 0, parked: 0 })

  if (process.platform !== 'win32') {
    // As on a full disk, no file can grow: here past 200 blocks.
    const limited = ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, CLI, 'sync']
    const full = promisify(execFile)('sh', limited, { env: other.home.env as NodeJS.ProcessEnv })
    await expect(full).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot be used'),
    })
  }
  await other.json('sync')
  const learnings: { observations: number }[] = await other.json('list', '--all')
  expect(learnings.map(({ observations }) => observations)).toEqual(Array(COUNT).fill(1))
})

test('50 hooks at once on one store count 50 deliveries, and sync by themselves', async () => {
  const [one, other] = await Promise.all([laptopIn('crowd'), laptopIn('crowd')])
  await one.learn(1, { slug: 'crowded', triggers: { commandPatterns: ['^npm pack'] } })
  const before = one.proxy.times.length
  const call = {
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'npm pack' },
  }
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, n) => one.hook({ ...call, session_id: `s${n}` })),
  )
  expect(answers.filter(({ stdout }) => stdout.includes('crowd0'))).toHaveLength(50)
  await one.hook({ hook_event_name: 'SessionEnd', reason: 'other' })
  await expect.poll(() => one.proxy.times.length).toBeGreaterThan(before)

  await one.json('sync')
  await other.json('sync')
  expect((await other.json('show', 'crowded')).effect.shown).toBe(50)
  expect(one.proxy.times.length - before).toBeLessThan(10)
})
