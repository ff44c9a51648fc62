// What a session's start can find out about the hooks that follow it. They run in the MCP server,
// and the host skips them in silence if that does not load.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { SessionCheck } from '@/hooks-client/hosts/host'
import { fields, text } from '@/hooks-client/hosts/payload'
import { readIfAllowed } from '@/hooks-client/machine/files'
import { HOOKS_FILE } from './names'
import { serverObstacles } from './policy'

const STRICT_FLAG = '--strict-mcp-config'
const TAIL_BYTES = 512 * 1024

export const sessionCheck: SessionCheck = {
  switchedOffBy() {
    const { CLAUDE_PLUGIN_ROOT: plugin, CLAUDE_PROJECT_DIR: project } = process.env
    if (!plugin || !readIfAllowed(join(plugin, HOOKS_FILE))?.includes('mcp_tool')) return null
    if (hostArguments().includes(STRICT_FLAG)) return STRICT_FLAG
    const [obstacle] = serverObstacles(project ? [project] : [])
    return obstacle ? `${obstacle.key}, ${obstacle.file}` : null
  },

  agentReplied(transcript, since) {
    return lastLines(transcript).some((line) => {
      const { type, timestamp, message } = fields(line.includes('"assistant"') ? line : null)
      // The host writes replies of its own too, as after a slash command.
      const isModel = type === 'assistant' && fields(message).model !== '<synthetic>'
      return isModel && (since === null || text(timestamp) > since)
    })
  },
}

/** Only Linux shows them without starting a program. */
function hostArguments(): string[] {
  try {
    return readFileSync(`/proc/${Number(process.env.CLAUDE_PID)}/cmdline`, 'utf8').split('\0')
  } catch {
    return []
  }
}

function lastLines(file: string): string[] {
  const found = statSync(file, { throwIfNoEntry: false })
  if (!found?.isFile()) return []
  const tail = Buffer.alloc(Math.min(found.size, TAIL_BYTES))
  const handle = openSync(file, 'r')
  try {
    readSync(handle, tail, 0, tail.length, found.size - tail.length)
  } finally {
    closeSync(handle)
  }
  return tail.toString().split('\n')
}
