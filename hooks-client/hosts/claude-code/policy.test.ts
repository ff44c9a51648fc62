import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { scratchFolder } from '@/hooks-client/testing/laptop'
import { SERVER_ID } from './names'
import { hookObstacles, serverObstacles } from './policy'

const PLUGIN = { id: 'lehrgeld@lehrgeld', source: '/home/jo/.lehrgeld/plugin' }
const enabled = (value: boolean) => ({ enabledPlugins: { [PLUGIN.id]: value } })
const USER = 'user/settings.json'
const SHARED = 'shop/.claude/settings.json'
const LOCAL = 'shop/.claude/settings.local.json'
const MANAGED = 'managed/managed-settings.json'
const byName = [{ serverName: SERVER_ID }]
const ours = [{ serverCommand: ['/bin/sh', `${PLUGIN.source}/lehrgeld/lehrgeld.sh`, 'mcp'] }]

afterEach(() => vi.unstubAllEnvs())

it.each<[Record<string, unknown>, string[]]>([
  [{}, []],
  [{ [SHARED]: { disableAllHooks: true } }, ['disableAllHooks']],
  [{ [SHARED]: '\ufeff{\r\n"disableAllHooks": true}' }, ['disableAllHooks']],
  [{ [SHARED]: '{"disableAllHooks": ' }, []],
  [{ [SHARED]: { disableAllHooks: true }, [LOCAL]: { disableAllHooks: false } }, []],
  [
    { [MANAGED]: { disableAllHooks: true }, [LOCAL]: { disableAllHooks: false } },
    ['disableAllHooks'],
  ],
  [{ [USER]: enabled(true), [LOCAL]: enabled(false) }, ['enabledPlugins']],
  [{ [MANAGED]: enabled(true), [LOCAL]: enabled(false) }, []],
  [{ [MANAGED]: { allowManagedHooksOnly: true } }, ['allowManagedHooksOnly']],
  [
    { 'managed/managed-settings.d/10.json': { allowManagedHooksOnly: true } },
    ['allowManagedHooksOnly'],
  ],
  [{ 'user/remote-settings.json': { allowManagedHooksOnly: true } }, ['allowManagedHooksOnly']],
  [{ [MANAGED]: { allowManagedHooksOnly: true, ...enabled(true) } }, []],
  [{ [USER]: { allowManagedHooksOnly: true } }, []],
  [{ [MANAGED]: { strictKnownMarketplaces: [] } }, ['strictKnownMarketplaces']],
  [
    {
      [MANAGED]: { strictKnownMarketplaces: [{ source: 'pathPattern', pathPattern: 'lehrgeld' }] },
    },
    [],
  ],
  [
    { [MANAGED]: { blockedMarketplaces: [{ source: 'directory', path: PLUGIN.source }] } },
    ['blockedMarketplaces'],
  ],
  [{ 'managed/managed-mcp.json': { mcpServers: {} } }, ['mcpServers']],
  [{ [SHARED]: { allowedMcpServers: byName } }, ['allowedMcpServers']],
  [{ [MANAGED]: { allowedMcpServers: [] }, [USER]: { allowedMcpServers: ours } }, []],
  [
    {
      [MANAGED]: { allowedMcpServers: [], allowManagedMcpServersOnly: true },
      [USER]: { allowedMcpServers: ours },
    },
    ['allowedMcpServers'],
  ],
  [{ [USER]: { deniedMcpServers: byName } }, ['deniedMcpServers']],
  [
    { 'user/.claude.json': { projects: { SHOP: { disabledMcpServers: [SERVER_ID] } } } },
    ['disabledMcpServers'],
  ],
  [{ 'user/.claude.json': { projects: { '/blog': { disabledMcpServers: [SERVER_ID] } } } }, []],
])('finds in %j what is in the way: %j', (files, keys) => {
  const root = scratchFolder()
  const shop = join(root, 'shop')
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(root, 'user'))
  vi.stubEnv('CLAUDE_CODE_MANAGED_SETTINGS_PATH', join(root, 'managed'))
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text.replace('SHOP', shop.replaceAll('\\', '/')))
  }
  const found = [...hookObstacles([shop], PLUGIN), ...serverObstacles([shop])]
  expect(found.map(({ key }) => key)).toEqual(keys)
})
