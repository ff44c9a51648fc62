// Enters the plugin in Claude Code's settings, and takes it out again. Needs no `claude` program.
import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Transport } from '@/hooks-client/hosts/host'
import {
  editJsonFile,
  isObject,
  parseJsonFile,
  unreadable,
  type Json,
} from '@/hooks-client/plugin/json-file'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { Originals, removeIfEmpty } from '@/hooks-client/plugin/originals'
import { marketplaceFolder, writePlugin } from './files'
import { MARKETPLACE, PLUGIN_ID, TOOL_PREFIX } from './names'
import { claudeFolder } from './wire'

const originals = new Originals('claude')

export function hostSettingsFile(): string {
  return join(claudeFolder(), 'settings.json')
}

export function isConnected(settings = parseJsonFile(hostSettingsFile())): boolean {
  const marketplace = at(settings, 'extraKnownMarketplaces')?.[MARKETPLACE]
  const source = isObject(marketplace) ? marketplace.source : null
  return (
    at(settings, 'enabledPlugins')?.[PLUGIN_ID] === true && isDeepStrictEqual(source, ourSource())
  )
}

export function connect(transport: Transport): void {
  const file = hostSettingsFile()
  const settings = parseJsonFile(file)
  const wasConnected = isConnected(settings)
  // Tried on a copy first, so that settings of an unknown shape leave everything as it is.
  addOurs(settings, file)
  originals.keep(file)
  writePlugin(transport)
  // The host would go on reading a plugin from where it last found it.
  if (!wasConnected) clearHostRecords(dirname(file))
  editJsonFile(file, (value) => addOurs(value, file))
}

/** Says whether there was anything to take out. The learnings stay. */
export function disconnect(): boolean {
  const file = hostSettingsFile()
  const { [file]: original, ...others } = originals.all()
  const wasThere =
    original !== undefined || PLUGIN_ID in (at(parseJsonFile(file), 'enabledPlugins') ?? {})
  const before = parseJsonFile(file, original?.text ?? '')
  editJsonFile(file, (settings) => removeOurs(settings, before))
  clearHostRecords(dirname(file))
  originals.putBack(file, isDeepStrictEqual(parseJsonFile(file), before))
  if (Object.keys(others).length === 0)
    rmSync(marketplaceFolder(), { recursive: true, force: true })
  return wasThere
}

function ourSource(): Json {
  return { source: 'directory', path: marketplaceFolder() }
}

function addOurs(settings: Json, file: string): void {
  const section = (key: string): Json => {
    const value = (settings[key] ??= {})
    if (!isObject(value)) throw unreadable(file, `"${key}" is not an object`)
    return value
  }
  const marketplaces = section('extraKnownMarketplaces')
  marketplaces[MARKETPLACE] = { ...at(marketplaces, MARKETPLACE), source: ourSource() }
  section('enabledPlugins')[PLUGIN_ID] = true
  // Our tools put each decision to the user themselves; a permission prompt would ask twice.
  const allowed = (section('permissions').allow ??= [])
  if (!Array.isArray(allowed)) throw unreadable(file, '"permissions.allow" is not a list')
  if (!allowed.includes(TOOL_PREFIX)) allowed.push(TOOL_PREFIX)
}

function removeOurs(settings: Json, before: Json): void {
  delete at(settings, 'extraKnownMarketplaces')?.[MARKETPLACE]
  delete at(settings, 'enabledPlugins')?.[PLUGIN_ID]
  const permissions = at(settings, 'permissions')
  const allowedBefore = at(before, 'permissions')?.allow
  if (permissions && Array.isArray(permissions.allow)) {
    const wasTheirs = Array.isArray(allowedBefore) && allowedBefore.includes(TOOL_PREFIX)
    const allowed = permissions.allow.filter((rule) => wasTheirs || rule !== TOOL_PREFIX)
    if (allowed.length || allowedBefore) permissions.allow = allowed
    else delete permissions.allow
  }
  for (const key of ['extraKnownMarketplaces', 'enabledPlugins', 'permissions']) {
    if (!(key in before) && isDeepStrictEqual(settings[key], {})) delete settings[key]
  }
}

/** What the host itself noted about the plugin when it first loaded it. */
function clearHostRecords(hostFolder: string): void {
  const plugins = (...names: string[]): string => join(hostFolder, 'plugins', ...names)
  editJsonFile(plugins('known_marketplaces.json'), (known) => delete known[MARKETPLACE])
  editJsonFile(
    plugins('installed_plugins.json'),
    (installed) => delete at(installed, 'plugins')?.[PLUGIN_ID],
  )
  rmSync(plugins('cache', MARKETPLACE, PLUGIN), { recursive: true, force: true })
  removeIfEmpty(plugins('cache', MARKETPLACE))
  removeIfEmpty(plugins('data', `${PLUGIN}-${MARKETPLACE}`))
}

function at(parent: Json, key: string): Json | undefined {
  return isObject(parent[key]) ? parent[key] : undefined
}
