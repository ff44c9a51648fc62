// The settings with which Claude Code leaves out a plugin's hooks or its server, without a word.
import { existsSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { fields, list, text, type Payload } from '@/hooks-client/hosts/payload'
import { readIfAllowed, withoutBom } from '@/hooks-client/machine/files'
import { SERVER_ID } from './names'
import { claudeFolder } from './wire'

/** A setting that is in the way, and the file that holds it. */
export interface Obstacle {
  key: string
  file: string
  /** Only the organisation's administrator can change it. */
  managed: boolean
}

interface Layer extends Omit<Obstacle, 'key'> {
  settings: Payload
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

/** The host does not always follow its own variable, so the usual folder counts too. */
function managedFolders(): string[] {
  const named = process.env.CLAUDE_CODE_MANAGED_SETTINGS_PATH
  return [...(named ? [named] : []), MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code']
}

function managedFilesIn(folder: string): string[] {
  const dropIns = join(folder, 'managed-settings.d')
  const names = namesIn(dropIns).filter((name) => /^[^.].*\.json$/.test(name))
  const lastFirst = names.sort().reverse()
  return [...lastFirst.map((name) => join(dropIns, name)), join(folder, 'managed-settings.json')]
}

/** The strongest comes first. The host skips a file that it cannot read, and so does this. */
function layersFor(folders: string[]): Layer[] {
  const managed = [
    // The host's copy of the settings from the organisation's admin console.
    join(claudeFolder(), 'remote-settings.json'),
    ...managedFolders().flatMap(managedFilesIn),
  ]
  const others = ['settings.local.json', 'settings.json'].flatMap((name) =>
    folders.map((folder) => join(folder, '.claude', name)),
  )
  return [...managed, ...others, join(claudeFolder(), 'settings.json')].map((file) => ({
    file,
    managed: managed.includes(file),
    settings: fields(withoutBom(readIfAllowed(file) ?? '')),
  }))
}

/** Why no hook of the plugin runs in these project folders. `source` is its marketplace's folder. */
export function hookObstacles(
  folders: string[],
  plugin: { id: string; source: string },
): Obstacle[] {
  const layers = layersFor(folders)
  const managed = layers.filter((layer) => layer.managed)
  const enabled = (settings: Payload): unknown => fields(settings.enabledPlugins)[plugin.id]
  const isOurs = (entry: unknown): boolean => namesFolder(fields(entry), plugin.source)
  // The hooks of a plugin that the managed settings enable count as managed.
  const isForced = managed.some(({ settings }) => enabled(settings) === true)
  return [
    ...decided(layers, 'disableAllHooks', (value) => value === true),
    ...decided(layers, 'enabledPlugins', (value) => value === false, enabled),
    ...decided(managed, 'allowManagedHooksOnly', (value) => value === true && !isForced),
    ...decided(managed, 'strictKnownMarketplaces', (value) => !list(value).some(isOurs)),
    ...decided(managed, 'blockedMarketplaces', (value) => list(value).some(isOurs)),
  ]
}

/**
 * Why the plugin's MCP server does not load in these project folders. With `inAnyProject`, it also
 * counts that the user has switched it off in another project.
 */
export function serverObstacles(folders: string[], { inAnyProject = false } = {}): Obstacle[] {
  const layers = layersFor(folders)
  const isOurs = (entry: unknown): boolean =>
    fields(entry).serverName === SERVER_ID || isOurCommand(fields(entry).serverCommand)
  const onlyManaged = layers.some(
    ({ managed, settings }) => managed && settings.allowManagedMcpServersOnly === true,
  )
  const allowing = layers.filter(
    ({ managed, settings }) =>
      Array.isArray(settings.allowedMcpServers) && (managed || !onlyManaged),
  )
  const allowed = allowing.flatMap(({ settings }) => list(settings.allowedMcpServers)).map(fields)
  // A plugin's server can be denied by its name, but not allowed by it.
  const isAllowed = allowed.some(({ serverCommand }) => isOurCommand(serverCommand))
  const denying = layers.filter(({ settings }) => list(settings.deniedMcpServers).some(isOurs))
  const fixedServers = managedFolders().map((folder) => join(folder, 'managed-mcp.json'))
  return [
    ...fixedServers.filter(existsSync).map((file) => ({ key: 'mcpServers', file, managed: true })),
    ...(isAllowed ? [] : allowing.slice(0, 1)).map((layer) => obstacle(layer, 'allowedMcpServers')),
    ...denying.map((layer) => obstacle(layer, 'deniedMcpServers')),
    ...switchedOff(inAnyProject ? null : folders),
  ]
}

/** The /mcp menu keeps its switches by project, in the host's own large state file. */
function switchedOff(folders: string[] | null): Obstacle[] {
  const file = join(process.env.CLAUDE_CONFIG_DIR ? claudeFolder() : homedir(), '.claude.json')
  const state = readIfAllowed(file)
  if (!state?.includes(`"${SERVER_ID}"`)) return []
  const projects = fields(fields(withoutBom(state)).projects)
  const isOff = (folders?.map((each) => each.replaceAll('\\', '/')) ?? Object.keys(projects)).some(
    (folder) => list(fields(projects[folder]).disabledMcpServers).includes(SERVER_ID),
  )
  return isOff ? [{ key: 'disabledMcpServers', file, managed: false }] : []
}

/** The strongest layer that sets a value decides. */
function decided(
  layers: Layer[],
  key: string,
  isInTheWay: (value: unknown) => boolean,
  read = (settings: Payload): unknown => settings[key],
): Obstacle[] {
  const layer = layers.find(({ settings }) => (read(settings) ?? null) !== null)
  return layer && isInTheWay(read(layer.settings)) ? [obstacle(layer, key)] : []
}

function obstacle({ file, managed }: Layer, key: string): Obstacle {
  return { key, file, managed }
}

function namesFolder({ source, path, pathPattern }: Payload, folder: string): boolean {
  if (source === 'directory') return path === folder
  try {
    return source === 'pathPattern' && new RegExp(text(pathPattern)).test(folder)
  } catch {
    return false
  }
}

function isOurCommand(command: unknown): boolean {
  const [, script, argument] = list(command).map(text)
  return argument === 'mcp' && /^lehrgeld\.(?:sh|cjs)$/.test(basename(script ?? ''))
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
