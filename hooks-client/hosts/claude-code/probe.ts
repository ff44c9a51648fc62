// Sends a harmless call to the plugin's hook just as the host would, from the plugin's own files.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fields, list, text, type Payload } from '@/hooks-client/hosts/payload'
import { PROBE_COMMAND, probeAnswer } from '@/hooks-client/hosts/probe'
import { readIfAllowed } from '@/hooks-client/machine/files'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { HOOKS_FILE, SERVER } from './names'

const PROBE_TIMEOUT_MS = 20_000
const MAX_CAUSE_LENGTH = 300

/** The plugin's hooks, by event. */
export function hooksIn(plugin: string): Record<string, Payload | undefined> {
  const events = fields(fields(readIfAllowed(join(plugin, HOOKS_FILE))).hooks)
  return Object.fromEntries(
    Object.entries(events).map(([event, groups]) => [
      event,
      fields(list(fields(list(groups)[0]).hooks)[0]),
    ]),
  )
}

/** Gives the cause if the hook does not stop the probe, or the server does not answer. */
export function probe(plugin: string): string | null {
  const { PreToolUse: hook, SessionStart: atStart } = hooksIn(plugin)
  if (!hook || !atStart) return join(plugin, HOOKS_FILE)
  const server = fields(fields(fields(readIfAllowed(join(plugin, '.mcp.json'))).mcpServers)[SERVER])
  const payload: Record<string, string> = {
    hook_event_name: 'PreToolUse',
    cwd: process.cwd(),
    tool_name: 'Bash',
    tool_input: JSON.stringify({ command: PROBE_COMMAND }),
  }
  const stopped = probeAnswer(lehrgeldHome())
  const request = (method: string, params?: object) => ({ jsonrpc: '2.0', id: 1, method, params })
  if (hook.type !== 'mcp_tool')
    return run(plugin, hook, payload, stopped) ?? run(plugin, server, request('ping'), '"result"')
  const input = Object.entries(fields(hook.input)).map(([key, template]) => [
    key,
    text(template).replace(/\$\{(\w+)\}/g, (_, field: string) => payload[field] ?? ''),
  ])
  const call = request('tools/call', { name: hook.tool, arguments: Object.fromEntries(input) })
  return run(plugin, server, call, stopped) ?? run(plugin, atStart, payload, stopped)
}

function run(plugin: string, { command, args }: Payload, input: object, expected: string) {
  const line = [command, ...list(args)].map(text)
  if (!line[0]) return plugin
  // Without arguments the command is a line for the shell, which fills in the variable itself.
  const [program = '', ...rest] = args
    ? line.map((part) => part.replaceAll('${CLAUDE_PLUGIN_ROOT}', () => plugin))
    : line
  const { stdout, stderr, error } = spawnSync(program, rest, {
    shell: !args,
    // With that variable the server would rewrite the plugin, and a check changes nothing.
    env: { ...process.env, CLAUDE_PLUGIN_ROOT: args ? undefined : plugin },
    input: `${JSON.stringify(input)}\n`,
    encoding: 'utf8',
    timeout: PROBE_TIMEOUT_MS,
  })
  if (stdout?.includes(expected)) return null
  return error?.message ?? (stderr.trim().slice(0, MAX_CAUSE_LENGTH) || line.join(' '))
}
