// The plugin as it lies in Lehrgeld's home folder: a marketplace of one, which the host reads in place.
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Transport } from '@/hooks-client/hosts/host'
import { readIfThere, replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import { installation, LAUNCHER_FILE, launcherScript } from '@/hooks-client/plugin/launcher'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { description, license, version } from '@/package.json'
import { COMMAND_FILE, launchFor, type Launch } from './launch'
import { MARKETPLACE, SERVER } from './names'
import { hooksFor } from './wiring'

const HOOKS_FILE = 'hooks/hooks.json'

export function marketplaceFolder(): string {
  return homeFile('plugin')
}

export function pluginFolder(): string {
  return join(marketplaceFolder(), PLUGIN)
}

/** `null` if there is no plugin. */
export function installedTransport(): Transport | null {
  const hooks = readIfThere(join(pluginFolder(), HOOKS_FILE))
  if (hooks === null) return null
  return hooks.includes('mcp_tool') ? 'mcp' : 'command'
}

/** The files that differ from what this Lehrgeld, on this Node, would write. */
export function outdatedFiles(transport: Transport): [path: string, text: string][] {
  return Object.entries(pluginFiles(transport))
    .map(([name, text]): [string, string] => [join(pluginFolder(), name), text])
    .filter(([path, text]) => readIfThere(path) !== text)
}

export function writePlugin(transport: Transport): void {
  const command = join(pluginFolder(), COMMAND_FILE)
  for (const [path, text] of outdatedFiles(transport))
    replaceFile(path, text, path === command ? 0o755 : undefined)
  const wanted = pluginFiles(transport)
  for (const name of promptsIn(pluginFolder()))
    if (!(name in wanted)) rmSync(join(pluginFolder(), name))
}

/** After an upgrade, the next session gets the new hooks and commands without another `setup`. */
export function refreshPlugin(): void {
  const transport = process.env.CLAUDE_PLUGIN_ROOT === pluginFolder() && installedTransport()
  if (transport) writePlugin(transport)
}

export function currentLaunch(): Launch {
  return launchFor(installation())
}

function pluginFiles(transport: Transport): Record<string, string> {
  // The build puts the prompts beside the bundles.
  const prompts = join(__dirname, 'prompts')
  const launch = currentLaunch()
  const author = { name: 'Lehrgeld' }
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`
  return {
    '../.claude-plugin/marketplace.json': json({
      name: MARKETPLACE,
      description,
      owner: author,
      plugins: [{ name: PLUGIN, source: `./${PLUGIN}`, description }],
    }),
    '.claude-plugin/plugin.json': json({ name: PLUGIN, version, description, author, license }),
    '.mcp.json': json({ mcpServers: { [SERVER]: launch.mcp } }),
    [HOOKS_FILE]: json({ hooks: hooksFor(transport, launch) }),
    [LAUNCHER_FILE]: launcherScript(installation()),
    [COMMAND_FILE]: launcherScript(installation(), true),
    ...Object.fromEntries(
      promptsIn(prompts).map((name) => [name, readFileSync(join(prompts, name), 'utf8')]),
    ),
  }
}

function promptsIn(root: string): string[] {
  return readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.md'),
  )
}
