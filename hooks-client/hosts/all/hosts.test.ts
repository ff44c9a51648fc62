import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { parse } from 'smol-toml'
import { beforeEach, expect, it, vi } from 'vitest'
import { mcpServerInToml } from '@/hooks-client/hosts/codex/config'
import { replaceFile } from '@/hooks-client/machine/files'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { isMachineMade } from '@/lib/domain/signals/own-words'
import { hostsNamed } from './hosts'

const THEIRS = {
  '.codex/config.toml':
    '\ufeff# Mine\r\nmodel = "gpt-5.5"\r\n\r\n[mcp_servers.docs]\r\ncommand = "docs"',
  '.codex/hooks.json':
    '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"say hi"}]}],"Stop":[]}}',
  '.copilot/mcp-config.json': '{\n\t"mcpServers": { "docs": { "command": "docs" } }\n}',
  '.gemini/settings.json': '// Mine\n{ "theme": "dark" }',
  '.cursor/hooks.json': '{ "version": 1, "hooks": { "stop": [{ "command": "say done" }] } }',
}
const root = makeRepository()
let home: string

beforeEach(() => {
  home = scratchFolder()
  vi.stubEnv('HOME', home)
  vi.stubEnv('USERPROFILE', home)
  vi.stubEnv('LEHRGELD_HOME', join(home, '.lehrgeld'))
})

const host = (name: string) => hostsNamed(name)[0]!
const put = (files: object) =>
  Object.entries(files).forEach(([path, text]) => replaceFile(join(home, path), text))
const read = (path: string) => readFileSync(join(home, path), 'utf8')
const everything = () =>
  readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => !path.startsWith('.lehrgeld'))
    .sort()
    .map((path) => [path, statSync(join(home, path)).isFile() && read(path)])

it("connects the installed hosts beside other people's entries, checks them, and puts every byte back", () => {
  put(THEIRS)
  const before = everything()
  const terminal = makeTerminal(root, home)
  terminal.env.PATH = '/nowhere'
  expect(terminal.run(['setup']).stdout).toContain(
    "Guards are off until you trust Lehrgeld's hooks",
  )
  const once = everything()
  expect(terminal.json(['setup']).hosts).toMatchObject(
    ['codex', 'copilot', 'gemini', 'cursor'].map((host) => ({ host })),
  )
  expect(everything()).toEqual(once)
  expect(JSON.parse(read('.codex/hooks.json')).hooks.PreToolUse).toMatchObject([
    { hooks: [{ command: 'say hi' }] },
    {},
  ])
  expect(Object.keys(parse(read('.codex/config.toml').slice(1)).mcp_servers!)).toEqual([
    'docs',
    'lehrgeld',
  ])

  const { prompt } = parse(read('.gemini/extensions/lehrgeld/commands/lehrgeld/audit.toml'))
  expect(isMachineMade(String(prompt))).toBe(true)
  expect(read('.copilot/skills/lehrgeld-audit/SKILL.md')).toContain('audit_learnings')

  const { status, stdout } = terminal.run(['doctor', '--json'])
  expect(status).toBe(1)
  expect(JSON.parse(stdout).findings.filter((each) => each.host)).toMatchObject([
    { check: 'codex', level: 'problem', text: expect.stringContaining('trust') },
    { check: 'copilot', level: 'ok' },
    { check: 'gemini', level: 'ok' },
    { check: 'cursor', level: 'warning', text: expect.stringContaining('not yet been run') },
  ])
  terminal.json(['uninstall'])
  expect(everything()).toEqual(before)
})

it.each(['codex', 'copilot', 'gemini', 'cursor'])(
  'leaves nothing of %s where there was nothing',
  (name) => {
    host(name).connect({ language: 'en' })
    expect(host(name).isConnected()).toBe(true)
    expect([host(name).disconnect(), host(name).disconnect()]).toEqual([true, false])
    expect(everything()).toEqual([])
  },
)

it('keeps what Codex and the user wrote after the setup', () => {
  put(THEIRS)
  host('codex').connect({ language: 'en' })
  const later = '\r\n# Trust\r\n[hooks.state.a]\r\ntrusted_hash = "b"\r\n'
  put({ '.codex/config.toml': read('.codex/config.toml') + later })
  host('codex').disconnect()
  expect(read('.codex/config.toml')).toBe(`${THEIRS['.codex/config.toml']}\r\n${later}`)
})

it('adds a server to any order of TOML tables, and takes only it out again', () => {
  const { added, removed } = mcpServerInToml('config.toml', { command: 'new', args: [] })
  const tables = [
    '[a]\nb = [\n  [1],\n]',
    '# Mine\n[mcp_servers.lehrgeld-2]\nc = 1',
    '[mcp_servers."lehrgeld"] # Ours\nargs = [\n"x",\n]\n[mcp_servers.lehrgeld.env]\nd = "e"',
    '',
  ]
  const property = fc.property(fc.shuffledSubarray(tables), (some) => {
    const text = added(some.join('\n'))
    expect(parse(text)).toMatchObject({ mcp_servers: { lehrgeld: { command: 'new' } } })
    expect(added(text)).toBe(text)
    expect(parse(removed(text)!)).toEqual(
      parse(some.filter((table) => table !== tables[2]).join('\n')),
    )
  })
  fc.assert(property)
})

it.each([
  ['codex', '.codex/config.toml', 'model = '],
  ['codex', '.codex/config.toml', 'mcp_servers = { docs = { command = "docs" } }'],
  ['copilot', '.copilot/mcp-config.json', '{"mcpServers": []}'],
  ['cursor', '.cursor/hooks.json', '{"hooks": {"stop": "say done"}}'],
])('changes nothing of %s when %s holds %s', (name, path, text) => {
  put({ [path]: text })
  const before = everything()
  expect(() => host(name).connect({ language: 'en' })).toThrow(join(home, path))
  expect(everything()).toEqual(before)
})

it.each([
  ['codex', 'shop/.codex/config.toml', '[features]\nhooks = false'],
  ['copilot', 'shop/.github/copilot/settings.json', '{"disableAllHooks": true}'],
  ['gemini', 'shop/.gemini/settings.json', '{"hooksConfig": {"enabled": false}} // Off'],
  ['gemini', '.gemini/settings.json', '{"hooksConfig": {"disabled": ["lehrgeld"]}}'],
  [
    'gemini',
    '.gemini/extensions/extension-enablement.json',
    '{"lehrgeld": {"overrides": ["!/*"]}}',
  ],
])('says that guards are off on %s because of %s', (name, path, text) => {
  put({ [path]: text })
  expect(host(name).obstacles!('en', join(home, 'shop'))).toEqual([
    expect.stringContaining(join(home, path)),
  ])
})

it.skipIf(process.platform === 'win32')('fails no call when Lehrgeld has been deleted', () => {
  host('copilot').connect({ language: 'en' })
  rmSync(join(home, '.lehrgeld'), { recursive: true })
  const { bash } = JSON.parse(read('.copilot/hooks/lehrgeld.json')).hooks.preToolUse[0]
  expect(spawnSync('/bin/sh', ['-c', bash], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  })
})
