import { LAUNCHER_FILE, type Installation } from '@/hooks-client/plugin/launcher'

/** The host puts this folder on the PATH of the agent's shell. */
export const COMMAND_FILE = 'bin/lehrgeld'

export interface Launch {
  hook: { command: string; args?: string[] }
  mcp: { command: string; args: string[] }
}

const ROOT = '${CLAUDE_PLUGIN_ROOT}'

export function launchFor({ cli }: Installation, platform = process.platform): Launch {
  // Windows has no shell that is sure to be there, but its programs all see the user's PATH.
  if (platform === 'win32') {
    return {
      hook: { command: 'node', args: [cli, 'hook'] },
      mcp: { command: 'node', args: [cli, 'mcp'] },
    }
  }
  return {
    hook: { command: `/bin/sh "${ROOT}/${LAUNCHER_FILE}" hook` },
    mcp: { command: '/bin/sh', args: [`${ROOT}/${LAUNCHER_FILE}`, 'mcp'] },
  }
}
