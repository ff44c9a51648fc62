// Enters the plugin in Claude Code's settings, and takes it out again. Needs no `claude` program.
import { existsSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readIfThere, replaceFile } from '@/hooks-client/machine/files'
import { claudeFolder, homeFile } from '@/hooks-client/machine/home'
import { marketplaceFolder, writePlugin } from './files'
import { editJsonFile, isObject, parseJsonFile, unreadable, type Json } from './json-file'
import { MARKETPLACE, PLUGIN, PLUGIN_ID, TOOL_PREFIX } from './names'
import type { Transport } from './wiring'

/** By settings file: how `setup` first found it. */
type Originals = Record<string, { text: string | null; hadFolder: boolean }>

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
  const original = { text: readIfThere(file), hadFolder: existsSync(dirname(file)) }
  saveOriginals({ [file]: original, ...readOriginals() })
  writePlugin(transport)
  // The host would go on reading a plugin from where it last found it.
  if (!wasConnected) clearHostRecords(dirname(file))
  editJsonFile(file, (value) => addOurs(value, file))
}

/** Says whether there was anything to take out. The learnings stay. */
export function disconnect(): boolean {
  const file = hostSettingsFile()
  const { [file]: original, ...others } = readOriginals()
  const wasThere =
    original !== undefined || PLUGIN_ID in (at(parseJsonFile(file), 'enabledPlugins') ?? {})
  const before = parseJsonFile(file, original?.text ?? '')
  editJsonFile(file, (settings) => removeOurs(settings, before))
  // If nothing else has changed since, the file is put back to the byte.
  if (original && existsSync(file) && isDeepStrictEqual(parseJsonFile(file), before)) {
    if (original.text === null) rmSync(file)
    else replaceFile(file, original.text)
  }
  clearHostRecords(dirname(file))
  if (original && !original.hadFolder) removeIfEmpty(dirname(file))
  saveOriginals(others)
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

function originalsFile(): string {
  return homeFile('claude-settings-before-setup.json')
}

function readOriginals(): Originals {
  return parseJsonFile(originalsFile()) as Originals
}

/** Settings can hold keys, so nobody else may read the copy. */
function saveOriginals(originals: Originals): void {
  if (Object.keys(originals).length === 0) rmSync(originalsFile(), { force: true })
  else replaceFile(originalsFile(), JSON.stringify(originals), 0o600)
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder)
  } catch {
    // It is gone already, or holds something that is not ours.
  }
}
