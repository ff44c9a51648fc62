// The names under which Claude Code knows Lehrgeld.
import { PLUGIN } from '@/hooks-client/plugin/names'

export const MARKETPLACE = 'lehrgeld'
export const PLUGIN_ID = `${PLUGIN}@${MARKETPLACE}`
export const SERVER = 'learnings'
/** As a permission rule it covers all of the server's tools. */
export const TOOL_PREFIX = `mcp__plugin_${PLUGIN}_${SERVER}`
