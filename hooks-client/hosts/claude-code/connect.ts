// Enters the plugin in Claude Code's settings, and takes it out again. Needs no `claude` program.
import { createHash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { fields, text } from '@/hooks-client/hosts/payload'
import { systemClock } from '@/hooks-client/machine/clock'
import {
  editJsonFile,
  isObject,
  parseJsonFile,
  unreadable,
  type Json,
} from '@/hooks-client/plugin/json-file'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { Originals, removeIfEmpty } from '@/hooks-client/plugin/originals'
import { installedSetup, marketplaceFolder, writePlugin, type Setup } from './files'
import { HOOKS_FILE, MARKETPLACE, pluginId, TOOL_PREFIX } from './names'
import { claudeFolder } from './wire'

const ANY_HOMES = new RegExp(`^${MARKETPLACE}(?:-[0-9a-f]{8})?$`)
const originals = new Originals('claude')

export function hostSettingsFile(): string {
  return join(claudeFolder(), 'settings.json')
}

export function isConnected(settings = parseJsonFile(hostSettingsFile())): boolean {
  const name = installedSetup()?.marketplace ?? MARKETPLACE
  return (
    at(settings, 'enabledPlugins')?.[pluginId(name)] === true &&
    marketplacesIn(settings).get(name) === marketplaceFolder()
  )
}

/** The plugin that the host loads: the first enabled one that is there. It may be another home's. */
export function loadedPlugin(settings = parseJsonFile(hostSettingsFile())) {
  const enabled = at(settings, 'enabledPlugins') ?? {}
  const plugins = [...marketplacesIn(settings)].map(([name, source]) => ({
    id: pluginId(name),
    source,
    folder: join(source, PLUGIN),
  }))
  return Object.keys(enabled)
    .flatMap((id) => plugins.filter((plugin) => plugin.id === id && enabled[id] === true))
    .find(({ folder }) => existsSync(join(folder, HOOKS_FILE)))
}

export function connect(choice: Omit<Setup, 'marketplace'>): void {
  const file = hostSettingsFile()
  const settings = parseJsonFile(file)
  const marketplace = freeName(settings)
  const wasConnected = isConnected(settings)
  // Tried on a copy first, so that settings of an unknown shape leave everything as it is.
  addOurs(settings, file, marketplace)
  originals.keep(file)
  writePlugin({ ...choice, marketplace })
  // The host would go on reading a plugin from where it last found it.
  if (!wasConnected) clearHostRecords(marketplace)
  // Some versions write this record only during a first session, which then has no hooks.
  editJsonFile(hostRecord('known_marketplaces.json'), (known) => {
    const lastUpdated = systemClock.now().toISOString()
    known[marketplace] ??= {
      source: ourSource(),
      installLocation: marketplaceFolder(),
      lastUpdated,
    }
  })
  editJsonFile(file, (value) => addOurs(value, file, marketplace))
}

/** Says whether there was anything to take out. The learnings stay, and so do other homes' entries. */
export function disconnect(): boolean {
  const file = hostSettingsFile()
  const { [file]: original, ...others } = originals.all()
  const names = ourNames(parseJsonFile(file))
  const before = parseJsonFile(file, original?.text ?? '')
  editJsonFile(file, (settings) => removeOurs(settings, before))
  names.forEach(clearHostRecords)
  originals.putBack(file, isDeepStrictEqual(parseJsonFile(file), before))
  if (Object.keys(others).length === 0)
    rmSync(marketplaceFolder(), { recursive: true, force: true })
  return original !== undefined || names.length > 0
}

function ourSource(): Json {
  return { source: 'directory', path: marketplaceFolder() }
}

/** The folder of each marketplace that some home's Lehrgeld has entered, by its name. */
function marketplacesIn(settings: Json): Map<string, string> {
  return new Map(
    Object.entries(at(settings, 'extraKnownMarketplaces') ?? {})
      .filter(([name]) => ANY_HOMES.test(name))
      .map(([name, entry]) => [name, text(fields(fields(entry).source).path)]),
  )
}

function ourNames(settings: Json): string[] {
  return [...marketplacesIn(settings)].flatMap(([name, folder]) =>
    folder === marketplaceFolder() ? [name] : [],
  )
}

/**
 * A dev container may share the host's folder, and neither side sees the other's plugin. So each
 * home has an entry of its own, and the host loads the one that it finds.
 */
function freeName(settings: Json): string {
  const wanted = installedSetup()?.marketplace ?? MARKETPLACE
  const holder = marketplacesIn(settings).get(wanted)
  if (!holder || holder === marketplaceFolder()) return wanted
  const suffix = createHash('sha256').update(marketplaceFolder()).digest('hex').slice(0, 8)
  return `${MARKETPLACE}-${suffix}`
}

function addOurs(settings: Json, file: string, name: string): void {
  const section = (key: string): Json => {
    const value = (settings[key] ??= {})
    if (!isObject(value)) throw unreadable(file, `"${key}" is not an object`)
    return value
  }
  for (const former of ourNames(settings)) if (former !== name) removeEntry(settings, former)
  const marketplaces = section('extraKnownMarketplaces')
  marketplaces[name] = { ...at(marketplaces, name), source: ourSource() }
  const enabled = section('enabledPlugins')
  enabled[pluginId(name)] = true
  // Where the host can see several homes' plugins, the one that was set up last comes first.
  for (const id of [...marketplacesIn(settings).keys()].map(pluginId)) {
    const value = enabled[id]
    if (id === pluginId(name) || value === undefined) continue
    delete enabled[id]
    enabled[id] = value
  }
  // Our tools put each decision to the user themselves; a permission prompt would ask twice.
  const allowed = (section('permissions').allow ??= [])
  if (!Array.isArray(allowed)) throw unreadable(file, '"permissions.allow" is not a list')
  if (!allowed.includes(TOOL_PREFIX)) allowed.push(TOOL_PREFIX)
}

function removeEntry(settings: Json, name: string): void {
  delete at(settings, 'extraKnownMarketplaces')?.[name]
  delete at(settings, 'enabledPlugins')?.[pluginId(name)]
}

function removeOurs(settings: Json, before: Json): void {
  for (const name of ourNames(settings)) removeEntry(settings, name)
  if (marketplacesIn(settings).size > 0) return
  // What another home's set-up had added before ours was not the user's.
  const theirs = marketplacesIn(before).size > 0 ? {} : before
  const permissions = at(settings, 'permissions')
  const allowedBefore = at(theirs, 'permissions')?.allow
  if (permissions && Array.isArray(permissions.allow)) {
    const wasTheirs = Array.isArray(allowedBefore) && allowedBefore.includes(TOOL_PREFIX)
    const allowed = permissions.allow.filter((rule) => wasTheirs || rule !== TOOL_PREFIX)
    if (allowed.length || allowedBefore) permissions.allow = allowed
    else delete permissions.allow
  }
  for (const key of ['extraKnownMarketplaces', 'enabledPlugins', 'permissions']) {
    if (!(key in theirs) && isDeepStrictEqual(settings[key], {})) delete settings[key]
  }
}

function hostRecord(...names: string[]): string {
  return join(claudeFolder(), 'plugins', ...names)
}

/** What the host itself notes about a plugin when it first loads it. */
function clearHostRecords(marketplace: string): void {
  const known = hostRecord('known_marketplaces.json')
  editJsonFile(known, (records) => delete records[marketplace])
  // If the host has never loaded a plugin, the file is there only because of `setup`.
  const isOnlyOurs = !existsSync(hostRecord('installed_plugins.json'))
  if (isOnlyOurs && isDeepStrictEqual(parseJsonFile(known), {})) rmSync(known, { force: true })
  editJsonFile(
    hostRecord('installed_plugins.json'),
    (installed) => delete at(installed, 'plugins')?.[pluginId(marketplace)],
  )
  rmSync(hostRecord('cache', marketplace, PLUGIN), { recursive: true, force: true })
  removeIfEmpty(hostRecord('cache', marketplace))
  removeIfEmpty(hostRecord('data', `${PLUGIN}-${marketplace}`))
  removeIfEmpty(hostRecord())
}

function at(parent: Json, key: string): Json | undefined {
  return isObject(parent[key]) ? parent[key] : undefined
}
