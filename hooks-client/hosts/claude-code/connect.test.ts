import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { launcherScript } from '@/hooks-client/plugin/launcher'
import { CLI_FILE, makeTerminal, type Terminal } from '@/hooks-client/testing/cli'
import { makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { startMcp } from '@/hooks-client/testing/mcp'

const THEIRS =
  '\ufeff{\r\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] },\r\n\t"permissions": { "allow": ["Read"] }\r\n}'
const root = makeRepository()
let terminal: Terminal
let file: string

beforeEach(() => {
  terminal = makeTerminal(root)
  file = join(terminal.home, '.claude', 'settings.json')
})

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode: 0o755 })
}
const read = (path = file) => readFileSync(path, 'utf8')

it("keeps other people's settings, adds ours once, and puts every byte back", () => {
  write(file, THEIRS)
  terminal.json(['setup'])
  const once = read()
  terminal.json(['setup'])
  expect(read()).toBe(once)
  expect(JSON.parse(once)).toMatchObject({
    hooks: { Stop: [{ hooks: [{ command: 'say done' }] }] },
    permissions: { allow: ['Read', 'mcp__plugin_lehrgeld_learnings'] },
  })
  const doctor = terminal.run(['doctor'])
  expect(doctor).toMatchObject({ status: 0, stdout: expect.stringContaining('None has run yet') })
  expect(terminal.json(['uninstall'])).toEqual({ removed: true })
  expect(read()).toBe(THEIRS)
  expect(terminal.run(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Run: lehrgeld setup'),
  })
})

it('leaves nothing where there was nothing, and keeps what was changed meanwhile', () => {
  terminal.json(['setup'])
  terminal.json(['uninstall'])
  expect(existsSync(dirname(file))).toBe(false)
  terminal.json(['setup'])
  write(file, JSON.stringify({ ...JSON.parse(read()), theme: 'dark' }))
  terminal.json(['uninstall'])
  expect(JSON.parse(read())).toEqual({ theme: 'dark' })
})

it.each(['{"hooks": ', '{"permissions": {"allow": "all"}}'])(
  'refuses settings that it cannot read: %s',
  (text) => {
    write(file, text)
    expect(terminal.run(['setup'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(file),
    })
    expect(read()).toBe(text)
  },
)

it("brings an older version's plugin up to date when a session starts", async () => {
  const { plugin } = terminal.json<{ plugin: string }>(['setup', '--hooks', 'command'])
  const hooks = join(plugin, 'hooks', 'hooks.json')
  const current = read(hooks)
  write(hooks, '{}')
  write(join(plugin, 'agents', 'retired.md'), '')
  await (await startMcp({ cwd: root, env: { ...terminal.env, CLAUDE_PLUGIN_ROOT: plugin } })).stop()
  expect(read(hooks)).toBe(current)
  expect(existsSync(join(plugin, 'agents', 'retired.md'))).toBe(false)
})

it('proves the path with a probe that leaves no trace, and notices a hook that is cut off', () => {
  const { plugin } = terminal.json<{ plugin: string }>(['setup'])
  expect(terminal.run(['doctor']).stdout).toMatch(/Guards hold[^]*None has run yet/)
  const hooks = join(plugin, 'hooks', 'hooks.json')
  write(hooks, read(hooks).replaceAll('${tool_input}', ''))
  expect(terminal.run(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('does not get an answer'),
  })
})

it.skipIf(process.platform === 'win32')(
  'writes the hooks that the installed version accepts',
  () => {
    const bin = scratchFolder()
    terminal.env.PATH = `${bin}:${terminal.env.PATH}`
    const install = (version: string) =>
      write(join(bin, 'claude'), `#!/bin/sh\necho "${version} (Claude Code)"`)
    const setUp = (version: string) => {
      install(version)
      const { plugin } = terminal.json<{ plugin: string }>(['setup'])
      const all = ['hooks.json', 'newer.json']
        .map((name) => read(join(plugin, 'hooks', name)))
        .join()
      return ['mcp_tool', 'PostToolBatch', 'Interrupt'].filter((name) => all.includes(name))
    }
    expect(setUp('2.1.240')).toEqual(['mcp_tool', 'PostToolBatch'])
    expect(setUp('2.2.0')).toEqual(['mcp_tool', 'PostToolBatch', 'Interrupt'])
    install('2.1.110')
    expect(terminal.run(['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('version 2.1.110 does not know'),
    })
    expect(setUp('2.1.110')).toEqual([])
  },
)

it('keeps two homes connected that share the folder, until each of them leaves', () => {
  const container = makeTerminal(root)
  container.env.CLAUDE_CONFIG_DIR = dirname(file)
  write(file, '{}')
  terminal.json(['setup'])
  container.json(['setup'])
  for (const each of [terminal, container]) expect(each.run(['doctor']).status).toBe(0)
  terminal.json(['uninstall'])
  expect(container.run(['doctor']).status).toBe(0)
  container.json(['uninstall'])
  expect(JSON.parse(read())).toEqual({})
})

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  const home = join(scratchFolder(), `Jo's "$HOME"`)
  const launch = (node: string, cli: string, PATH: string) =>
    spawnSync('/bin/sh', ['-c', launcherScript({ node, cli, home, user: home }), 'sh', 'hook'], {
      env: { PATH } as object as NodeJS.ProcessEnv,
      input: '{"hook_event_name": "SessionStart"}',
      encoding: 'utf8',
    })

  it('needs no variable and no PATH, and takes odd paths literally', () => {
    expect(launch(process.execPath, CLI_FILE, '/nowhere').stdout).toContain('<lehrgeld>')
    expect(existsSync(join(home, 'lehrgeld.db'))).toBe(true)
  })

  it('does not start itself from the PATH when Lehrgeld is gone', () => {
    const bin = scratchFolder()
    write(
      join(bin, 'lehrgeld'),
      launcherScript({ node: '/gone/node', cli: '/gone/cli', home, user: home }, true),
    )
    const env = { PATH: bin } as object as NodeJS.ProcessEnv
    const run = spawnSync('/bin/sh', ['-c', 'lehrgeld list'], {
      env,
      encoding: 'utf8',
      timeout: 20_000,
    })
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('lehrgeld setup') })
  })

  it('finds a Node and a Lehrgeld that have moved, and fails no hook without them', () => {
    expect(launch('/gone/node', CLI_FILE, dirname(process.execPath)).stdout).toContain('<lehrgeld>')
    const bin = scratchFolder()
    write(join(bin, 'lehrgeld'), '#!/bin/sh\necho "moved $1"')
    expect(launch('/gone/node', '/gone/lehrgeld.cjs', bin).stdout).toBe('moved hook\n')
    expect(launch('/gone/node', '/gone/lehrgeld.cjs', '/nowhere')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\{"systemMessage":.*guards are off.*doctor.*\}\n$/),
    })
  })
})
