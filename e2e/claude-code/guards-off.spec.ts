// The ways in which Claude Code skips hooks in silence: a guard holds, or the user hears why not.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { SERVER_ID } from '@/hooks-client/hosts/claude-code/names'
import type { Home } from '../harness/cli'
import { bash, runClaude, type Workstation } from './driver'
import { expect, test, workstationIn } from './test'

function write(file: string, value: object): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(value))
}

async function guarded(home: Home, slug = 'keep-the-marker'): Promise<Workstation> {
  const workstation = workstationIn(home)
  const guard = {
    slug,
    type: 'guard',
    text: { en: { rule: 'Never touch the marker file of the release.' } },
    triggers: { commandPatterns: ['\\btouch marker'] },
  }
  await home.ok(['setup'])
  await home.ok(['add', JSON.stringify(guard)], workstation)
  await home.ok(['approve', slug], workstation)
  return workstation
}

/** The guard that stopped the call, and what the hooks told the user. */
async function tryMarker(workstation: Workstation, ...flags: string[]) {
  const args = ['-p', 'Release', '--output-format', 'stream-json', '--verbose', ...flags]
  const { sent, output } = await runClaude(workstation, args, [bash('touch marker')])
  return {
    guard: /Blocked by the guard in team note \[(.*?)\]/.exec(sent)?.[1],
    told: /Lehrgeld: (?:guards are off|its hooks).*?lehrgeld doctor/.exec(output)?.[0],
  }
}

test('where the MCP server is switched off, the start says so and setup makes guards hold', async ({
  newHome,
}) => {
  const home = newHome()
  const workstation = await guarded(home)
  const projects = { [workstation.cwd]: { disabledMcpServers: [SERVER_ID] } }
  write(join(home.path, '.claude.json'), { projects })
  expect(await tryMarker(workstation)).toEqual({ told: expect.stringContaining('disabledMcp') })
  expect(await home.run(['doctor'], workstation)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('disabledMcpServers'),
  })

  expect(await home.ok(['setup'])).toContain('Hooks run as commands')
  expect(await tryMarker(workstation)).toEqual({
    guard: 'keep-the-marker',
    told: expect.stringContaining('did not run in the last session'),
  })
  expect(await tryMarker(workstation, '--strict-mcp-config')).toEqual({ guard: 'keep-the-marker' })
})

test('--strict-mcp-config is named at the start', async ({ newHome }) => {
  test.skip(process.platform !== 'linux', 'Only Linux shows the flags of a process in a file.')
  expect(await tryMarker(await guarded(newHome()), '--strict-mcp-config')).toEqual({
    told: expect.stringContaining('--strict-mcp-config'),
  })
})

test('doctor fails exactly where the settings switch guards off', async ({ newHome }) => {
  const home = newHome()
  const workstation = await guarded(home)
  for (const [settings, holds] of [
    [{ disableAllHooks: true }, false],
    [{ enabledPlugins: { 'lehrgeld@lehrgeld': false } }, false],
    [{ allowedMcpServers: [{ serverName: 'other' }] }, false],
    [{ allowManagedHooksOnly: true }, true],
  ] as const) {
    write(join(workstation.cwd, '.claude', 'settings.json'), settings)
    const [{ guard }, { status }] = await Promise.all([
      tryMarker(workstation),
      home.run(['doctor'], workstation),
    ])
    expect([Boolean(guard), status === 0], JSON.stringify(settings)).toEqual([holds, holds])
  }
})

test('two homes that share one .claude each get their own guards', async ({ newHome }) => {
  const laptop = newHome()
  const container = newHome({ CLAUDE_CONFIG_DIR: join(newHome().path, '.claude') })
  laptop.env.CLAUDE_CONFIG_DIR = container.env.CLAUDE_CONFIG_DIR!
  const outside = await guarded(laptop, 'on-the-laptop')
  const inside = await guarded(container, 'in-the-container')
  expect((await tryMarker(outside)).guard).toBe('on-the-laptop')

  // A real container and its host do not see each other's home.
  for (const [hidden, workstation, slug] of [
    [laptop, inside, 'in-the-container'],
    [container, outside, 'on-the-laptop'],
  ] as const) {
    renameSync(hidden.path, `${hidden.path}-hidden`)
    const { guard } = await tryMarker(workstation)
    renameSync(`${hidden.path}-hidden`, hidden.path)
    expect(guard).toBe(slug)
  }
})
