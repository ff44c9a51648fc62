import { spawnSync } from 'node:child_process'
import type { Verdict } from '@/hooks-client/hosts/host'
import { parseJsonFile } from '@/hooks-client/plugin/json-file'
import type { Language } from '@/lib/domain/content/content'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { hostSettingsFile, isConnected } from './connect'
import { currentLaunch, installedTransport, outdatedFiles, pluginFolder } from './files'

const TRIAL_TIMEOUT_MS = 20_000
/** Answered with a question for the user, without touching the store. */
const TRIAL = {
  hook_event_name: 'PreToolUse',
  tool_name: 'Bash',
  tool_input: { command: 'lehrgeld pause' },
}

export function checkClaudeCode(language: Language): Verdict {
  const words = doctorWords[language]
  const finding = (level: Verdict['level'], text: string): Verdict => ({ level, text })
  const file = hostSettingsFile()
  const settings = parseJsonFile(file)
  const transport = installedTransport()
  if (!transport || !isConnected(settings)) return finding('problem', words.notConnected(file))
  if (settings.disableAllHooks === true) return finding('problem', words.hooksDisabled(file))
  const failure = tryBothTransports()
  if (failure !== null) return finding('problem', words.doesNotStart(failure))
  return outdatedFiles(transport).length
    ? finding('warning', words.outdated)
    : finding('ok', words.connected(file))
}

/** Starts Lehrgeld the way the host does. Gives the cause if it does not answer. */
function tryBothTransports(): string | null {
  const { command, args } = currentLaunch().mcp
  const launcher = args
    .slice(0, -1)
    .map((arg) => arg.replace('${CLAUDE_PLUGIN_ROOT}', pluginFolder))
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' }
  for (const [transport, input, expected] of [
    ['hook', TRIAL, '"ask"'],
    ['mcp', ping, '"result"'],
  ] as const) {
    const { stdout, stderr, error } = spawnSync(command, [...launcher, transport], {
      input: `${JSON.stringify(input)}\n`,
      encoding: 'utf8',
      timeout: TRIAL_TIMEOUT_MS,
    })
    if (!stdout?.includes(expected))
      return error?.message ?? (stderr.trim().slice(0, 300) || transport)
  }
  return null
}
