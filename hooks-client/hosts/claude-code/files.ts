// The plugin as it lies in Lehrgeld's home folder: a marketplace of one, which the host reads in place.
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Transport } from '@/hooks-client/hosts/host'
import { fields, text } from '@/hooks-client/hosts/payload'
import { readIfThere, replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import { installation, LAUNCHER_FILE, launcherScript } from '@/hooks-client/plugin/launcher'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { description, license, version } from '@/package.json'
import { COMMAND_FILE, launchFor } from './launch'
import { HOOKS_FILE, MARKETPLACE, SERVER } from './names'
import { hooksFor } from './wiring'

/** An editor may bring an older Claude Code than the PATH has, which then rejects only this file. */
const NEWER_HOOKS_FILE = 'hooks/newer.json'
const RECORD_FILE = 'setup.json'

/** What `setup` chose. The plugin's files follow from it, also after an upgrade of Lehrgeld. */
export interface Setup {
  transport: Transport
  /** Claude Code's version, if it was known. */
  hostVersion: string | null
  marketplace: string
}

export function marketplaceFolder(): string {
  return homeFile('plugin')
}

export function pluginFolder(): string {
  return join(marketplaceFolder(), PLUGIN)
}

/** `null` if there is no plugin. */
export function installedSetup(): Setup | null {
  const hooks = readIfThere(join(pluginFolder(), HOOKS_FILE))
  if (hooks === null) return null
  const record = fields(readIfThere(join(pluginFolder(), RECORD_FILE)))
  return {
    transport: hooks.includes('mcp_tool') ? 'mcp' : 'command',
    hostVersion: text(record.hostVersion) || null,
    marketplace: text(record.marketplace) || MARKETPLACE,
  }
}

/** The files that differ from what this Lehrgeld, on this Node, would write. */
export function outdatedFiles(setup: Setup): [path: string, text: string][] {
  return Object.entries(pluginFiles(setup))
    .map(([name, text]): [string, string] => [join(pluginFolder(), name), text])
    .filter(([path, text]) => readIfThere(path) !== text)
}

export function writePlugin(setup: Setup): void {
  const command = join(pluginFolder(), COMMAND_FILE)
  for (const [path, text] of outdatedFiles(setup))
    replaceFile(path, text, path === command ? 0o755 : undefined)
  const wanted = pluginFiles(setup)
  for (const name of promptsIn(pluginFolder()))
    if (!(name in wanted)) rmSync(join(pluginFolder(), name))
}

/** After an upgrade, the next session gets the new hooks and commands without another `setup`. */
export function refreshPlugin(): void {
  const setup = process.env.CLAUDE_PLUGIN_ROOT === pluginFolder() && installedSetup()
  if (setup) writePlugin(setup)
}

function pluginFiles({ transport, hostVersion, marketplace }: Setup): Record<string, string> {
  // The build puts the prompts beside the bundles.
  const prompts = join(__dirname, 'prompts')
  const launch = launchFor(installation())
  const { Interrupt, ...hooks } = hooksFor(transport, launch, hostVersion)
  const author = { name: 'Lehrgeld' }
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`
  return {
    '../.claude-plugin/marketplace.json': json({
      name: marketplace,
      description,
      owner: author,
      plugins: [{ name: PLUGIN, source: `./${PLUGIN}`, description }],
    }),
    [NEWER_HOOKS_FILE]: json({ hooks: { Interrupt } }),
    '.claude-plugin/plugin.json': json({
      name: PLUGIN,
      version,
      description,
      author,
      license,
      hooks: [`./${NEWER_HOOKS_FILE}`],
    }),
    '.mcp.json': json({ mcpServers: { [SERVER]: launch.mcp } }),
    [HOOKS_FILE]: json({ hooks }),
    [RECORD_FILE]: json({ hostVersion, marketplace }),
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
