import { join } from 'node:path'
import { commandHost } from '@/hooks-client/hosts/install/command-host'
import { hooksIn, mcpServerIn } from '@/hooks-client/hosts/install/entries'
import { asSkill } from '@/hooks-client/hosts/install/slash-commands'
import {
  HOOK_TIMEOUT_SECONDS,
  hookLine,
  mcpCommand,
  startsLehrgeld,
} from '@/hooks-client/hosts/install/start'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { hostWords } from '@/lib/i18n/cli/hosts'
import { cursorWire as wire, WORKSPACE_VARIABLE } from './wire'

/** Not `beforeShellExecution` or `afterFileEdit`, which would report the same calls again. */
const EVENTS = [
  'sessionStart',
  'beforeSubmitPrompt',
  'preToolUse',
  'postToolUse',
  'postToolUseFailure',
  'preCompact',
  'stop',
  'sessionEnd',
]

export const cursor = commandHost({
  wire,
  title: 'Cursor',
  program: 'cursor-agent',
  entries() {
    const hook = { command: hookLine(wire.name), timeout: HOOK_TIMEOUT_SECONDS }
    const hooks = Object.fromEntries(EVENTS.map((event) => [event, hook]))
    return [
      hooksIn(join(wire.userFolder(), 'hooks.json'), hooks, startsLehrgeld, { version: 1 }),
      mcpServerIn(join(wire.userFolder(), 'mcp.json'), PLUGIN, {
        ...mcpCommand(wire.name),
        env: { [WORKSPACE_VARIABLE]: '${workspaceFolder}' },
      }),
    ]
  },
  slashCommand: (command) => [asSkill(wire.userFolder(), command)],
  beforeCommand: (command) => ({
    event: 'preToolUse',
    payload: { tool_name: 'Shell', tool_input: { command } },
  }),
  obstacles: () => [],
  caveat: (language) => hostWords[language].notYetRun,
})
