// The commands with which a host starts Lehrgeld. They stay the same across upgrades.
import { join } from 'node:path'
import { homeFile } from '@/hooks-client/machine/home'
import { installation, LAUNCHER_FILE, quoted } from '@/hooks-client/plugin/launcher'

export const HOOK_TIMEOUT_SECONDS = 10

export function launcherFile(host: string): string {
  return join(homeFile('hosts', host), LAUNCHER_FILE)
}

/** A line for the host's shell. It ends well even when Lehrgeld is gone, or calls would be denied. */
export function hookLine(host: string, event?: string): string {
  const args = `hook --host ${host}${event ? ` --event ${event}` : ''}`
  return process.platform === 'win32'
    ? `node "${installation().cli}" ${args}`
    : `/bin/sh ${quoted(launcherFile(host))} ${args} || true`
}

/** Whether an item of a hooks file starts Lehrgeld, from whichever folder. */
export function startsLehrgeld(item: unknown): boolean {
  return /lehrgeld\.(?:sh|cjs)\W+hook --host /.test(JSON.stringify(item))
}

export function mcpCommand(host: string): { command: string; args: string[] } {
  const args = ['mcp', '--host', host]
  return process.platform === 'win32'
    ? { command: 'node', args: [installation().cli, ...args] }
    : { command: '/bin/sh', args: [launcherFile(host), ...args] }
}
