// The built command, under what a real machine does to it.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { faultLogFile, logFault, recentFaults } from '@/hooks-client/machine/fault-log'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { openStore, storeFile } from '@/hooks-client/store/store'
import { CLI_FILE, makeTerminal, type Terminal } from '@/hooks-client/testing/cli'
import { makeLaptop, makeRepository, type Laptop } from '@/hooks-client/testing/laptop'
import { heard, numbered, RESET_GUARD, rule } from './testing/session'

const root = makeRepository()
const payload = (fields: object) => JSON.stringify({ session_id: 's', cwd: root, ...fields })
const RESET = payload({
  hook_event_name: 'PreToolUse',
  tool_name: 'Bash',
  tool_input: { command: 'git reset --hard' },
})
const START = payload({ hook_event_name: 'SessionStart' })
let laptop: Laptop
let terminal: Terminal

beforeEach(() => {
  laptop = makeLaptop(root)
  terminal = makeTerminal(root)
  terminal.env.LEHRGELD_HOME = laptop.home
  rule(laptop, { ...RESET_GUARD, message: 'Größe zählt 🎉' })
})

function hook(input: string, env = {}) {
  const { status, stdout, stderr } = terminal.run(['hook'], { input, env })
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  return heard(stdout)
}

function doctor(...flags: string[]): string {
  const { stdout, stderr } = terminal.run(['doctor', ...flags])
  return stdout + stderr
}

it('keeps accents and emoji under any locale, also from its code cache or a broken one', () => {
  const reason = () => hook(RESET, { LC_ALL: 'C' }).reason
  expect([reason(), reason()]).toEqual(Array(2).fill(expect.stringContaining('Größe zählt 🎉')))
  const [cache] = readdirSync(join(laptop.home, 'cache'))
  writeFileSync(join(laptop.home, 'cache', cache!), 'not a cache')
  expect(reason()).toContain('Größe zählt 🎉')
})

it('records a session, which `sessions` lists without its prompts', () => {
  hook(payload({ hook_event_name: 'UserPromptSubmit', prompt: 'No, we use pnpm here' }))
  const sessions = terminal.json(['sessions'])
  expect(sessions).toMatchObject([{ project: 'example.com/acme/webshop', corrections: 1 }])
  expect(JSON.stringify(sessions)).not.toContain('pnpm')
})

it('loses no count when hooks run side by side', async () => {
  const run = () => {
    const child = spawn(process.execPath, [CLI_FILE, 'hook'], { env: terminal.env })
    child.stdin.end(RESET)
    return once(child, 'close')
  }
  await Promise.all(Array.from({ length: 6 }, run))
  expect(findLearning(laptop.store, RESET_GUARD.slug).tally.effect.blocked).toBe(6)
})

describe('what goes wrong is silence, and doctor names the cause', () => {
  it('empty, malformed and oversized payloads, without quoting them', () => {
    for (const input of ['', '{"prompt": "my private words', '[1]', '{}', 'x'.repeat(40_000_000)])
      expect(hook(input)).toEqual(heard(''))
    expect(doctor()).toMatch(
      /too large[^]*no hook_event_name[^]*not a JSON object[^]*not valid JSON[^]*is empty/,
    )
    expect(readFileSync(faultLogFile(), 'utf8')).not.toContain('private')
  })

  it('but a payload of 10 MB is simply answered', () => {
    const text = 'lorem ipsum '.repeat(850_000)
    hook(payload({ hook_event_name: 'UserPromptSubmit', prompt: text }))
    hook(
      payload({
        hook_event_name: 'PostToolUseFailure',
        tool_name: 'Bash',
        tool_input: { command: text },
        error: text,
      }),
    )
    expect(hook(RESET.replace('git reset', `echo ${text}; git reset`)).decision).toBe('deny')
    expect(recentFaults(1)).toEqual([])
  })

  it('a locked store', () => {
    laptop.store.db.exec('BEGIN IMMEDIATE')
    expect(hook(RESET).decision).toBe('deny')
    expect(doctor()).toContain('is locked by another process')
  })

  it.skipIf(process.platform === 'win32')('no room on the disk', () => {
    // A limit of zero on the size of files refuses writes as a full disk does.
    const limited = (command: string) =>
      spawnSync(
        '/bin/sh',
        ['-c', `trap '' XFSZ; ulimit -f 0; exec "$@"`, 'sh', process.execPath, CLI_FILE, command],
        {
          env: terminal.env,
          input: RESET,
          encoding: 'utf8',
        },
      )
    expect(limited('hook')).toMatchObject({ status: 0, stderr: '' })
    expect(limited('doctor').stdout).toContain('is full')
  })

  it('bytes in a learning that are not UTF-8', () => {
    const { db } = laptop.store
    db.run(`UPDATE learnings SET data = CAST(x'fe' AS TEXT) || data`)
    expect(hook(RESET).notice).toContain('no-hard-reset is damaged')
    expect(doctor('--repair')).toContain('Rebuilt no-hard-reset')
    expect(hook(RESET).decision).toBe('deny')
  })

  it('a store that is no database, which the suggested command replaces', () => {
    for (const suffix of ['', '-wal', '-shm']) rmSync(storeFile() + suffix)
    writeFileSync(storeFile(), 'not a database '.repeat(500))
    expect(hook(RESET)).toEqual(heard(''))
    expect(hook(START).notice).toMatch(/^Lehrgeld: guards are off.*lehrgeld doctor$/)
    expect(doctor()).toMatch(/is corrupt.*Run: lehrgeld doctor --repair/)
    expect(doctor('--repair')).toMatch(/The old one is kept[^]*✓ Store/)
  })

  it('a store that a newer Lehrgeld wrote', () => {
    laptop.store.db.exec('PRAGMA user_version = 99')
    expect(hook(START).notice).toMatch(
      /^Lehrgeld: guards are off.*newer Lehrgeld.*lehrgeld doctor$/,
    )
  })

  it('a damaged page or learning, from which the repair saves the rest', () => {
    rule(laptop, numbered(1))
    const { db } = laptop.store
    db.run(`UPDATE learnings SET data = '{' WHERE slug = ?`, RESET_GUARD.slug)
    expect(doctor()).toContain(
      'Damaged and switched off: no-hard-reset. Run: lehrgeld doctor --repair',
    )
    const { page } = db.get<{ page: number }>(
      `SELECT rootpage AS page FROM sqlite_schema WHERE name = 'trigger_keys'`,
    )!
    db.emptyLog()
    const damaged = readFileSync(storeFile()).fill(0xff, (page - 1) * 4096, page * 4096)
    for (const suffix of ['', '-wal', '-shm']) rmSync(storeFile() + suffix)
    writeFileSync(storeFile(), damaged)

    expect(hook(RESET)).toEqual(heard(''))
    expect(hook(START).notice).toContain('guards are off')
    expect(doctor('--repair')).toMatch(/could be saved: 2[^]*Rebuilt no-hard-reset/)
    expect(hook(RESET).decision).toBe('deny')
    expect(findLearning(openStore(), 'number-1').verdict).toBe('approved')
  })
})

it('keeps the fault log short and free of secrets', () => {
  for (let at = 0; at < 500; at++)
    logFault('test', new Error(`${at} password=hunter2hunter2 ${'so '.repeat(100)}`))
  expect(statSync(faultLogFile()).size).toBeLessThan(65_000)
  expect(recentFaults(1)[0]?.cause).toMatch(/^499 password=\[redacted/)
})

it('explains a batch line by line, and changes nothing', () => {
  const before = terminal.json(['show', RESET_GUARD.slug])
  const questions = [
    { command: 'git reset --hard' },
    { prompt: 'Nein, das ist falsch' },
    7,
    { error: 'No module named x' },
    { a: 'Use tabs', b: 'Never use tabs' },
  ]
  const { stdout, status } = terminal.run(['explain', '--batch'], {
    input: questions.map((each) => JSON.stringify(each)).join('\r\n'),
  })
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { blocked: true, learnings: [RESET_GUARD.slug] },
    { signal: 'correction' },
    { refused: expect.any(String) },
    { errorType: 'import_error' },
    { relation: 'conflict' },
  ])
  expect(status).toBe(1)
  expect(terminal.run(['explain', '--command', 'git reset --hard']).stdout).toMatch(
    /would be stopped[^]*<lehrgeld>/,
  )
  expect(terminal.json(['show', RESET_GUARD.slug])).toEqual(before)
  expect(terminal.json(['stats']).sessions_tracked).toBe(0)
})
