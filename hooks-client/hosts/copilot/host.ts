import { join } from 'node:path'
import { commandHost } from '@/hooks-client/hosts/install/command-host'
import { mcpServerIn, ownFile } from '@/hooks-client/hosts/install/entries'
import { readHostSettings } from '@/hooks-client/hosts/install/settings'
import { asSkill } from '@/hooks-client/hosts/install/slash-commands'
import { HOOK_TIMEOUT_SECONDS, hookLine, mcpCommand } from '@/hooks-client/hosts/install/start'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { hostWords } from '@/lib/i18n/cli/hosts'
import { transcripts } from './transcripts'
import { copilotWire as wire } from './wire'

const EVENTS = [
  'sessionStart',
  'userPromptSubmitted',
  'preToolUse',
  'postToolUse',
  'postToolUseFailure',
  'subagentStart',
  'preCompact',
  'agentStop',
  'sessionEnd',
]
const PROJECT_SETTINGS = ['.github/copilot', '.claude'].flatMap((folder) => [
  `${folder}/settings.json`,
  `${folder}/settings.local.json`,
])
/** The user may take a while to answer a dialog. */
const TOOL_TIMEOUT_MS = 3_600_000

export const copilot = commandHost({
  wire,
  title: 'Copilot CLI',
  program: 'copilot',
  transcripts,
  entries() {
    const hooks = EVENTS.map((event) => {
      const line = hookLine(wire.name, event)
      // Copilot denies every call for which a hook fails.
      const start =
        process.platform === 'win32' ? { powershell: `${line}; exit 0` } : { bash: line }
      return [event, [{ type: 'command', ...start, timeoutSec: HOOK_TIMEOUT_SECONDS }]]
    })
    return [
      ownFile(join(wire.userFolder(), 'hooks', `${PLUGIN}.json`), {
        version: 1,
        hooks: Object.fromEntries(hooks),
      }),
      mcpServerIn(join(wire.userFolder(), 'mcp-config.json'), PLUGIN, {
        type: 'local',
        ...mcpCommand(wire.name),
        tools: ['*'],
        timeout: TOOL_TIMEOUT_MS,
      }),
    ]
  },
  slashCommand: (command) => [asSkill(wire.userFolder(), command)],
  beforeCommand: (command) => ({
    event: 'preToolUse',
    payload: { toolName: 'bash', toolArgs: { command } },
  }),
  obstacles: (language, root) =>
    [
      join(wire.userFolder(), 'settings.json'),
      ...(root ? PROJECT_SETTINGS.map((file) => join(root, file)) : []),
    ]
      .filter((file) => readHostSettings(file).disableAllHooks === true)
      .map((file) => hostWords[language].switchedOff('disableAllHooks', file)),
})
