// The names under which Claude Code knows Lehrgeld.
import { PLUGIN } from '@/hooks-client/plugin/names'

/** A further home that shares the host's folder adds a suffix to it. */
export const MARKETPLACE = 'lehrgeld'
export const SERVER = 'learnings'
export const SERVER_ID = `plugin:${PLUGIN}:${SERVER}`
/** As a permission rule it covers all of the server's tools. */
export const TOOL_PREFIX = `mcp__plugin_${PLUGIN}_${SERVER}`
export const HOOKS_FILE = 'hooks/hooks.json'

export function pluginId(marketplace: string): string {
  return `${PLUGIN}@${marketplace}`
}
