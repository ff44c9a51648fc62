// Which of the host's events reach us, and over which transport.
import type { Transport } from '@/hooks-client/hosts/host'
import { HOOK_TOOL } from '@/hooks-client/plugin/names'
import type { Launch } from './launch'
import { SERVER_ID } from './names'
import { accepts } from './version'

const TIMEOUT_SECONDS = 10
const EVERY_EVENT = ['hook_event_name', 'session_id', 'cwd', 'agent_id']
const TOOL_EVENT = ['tool_name', 'tool_input', 'tool_use_id']

/** The MCP tool gets only the fields named here. */
const FIELDS: Record<string, string[]> = {
  UserPromptSubmit: ['prompt'],
  PreToolUse: [...TOOL_EVENT, 'model'],
  PostToolUse: [...TOOL_EVENT, 'tool_response'],
  PostToolUseFailure: [...TOOL_EVENT, 'error', 'is_interrupt'],
  PostToolBatch: ['tool_calls'],
  Interrupt: [],
  SubagentStart: [],
  PreCompact: [],
  Stop: [],
}

/** The MCP server is not there yet, or no longer. */
const ALWAYS_AS_COMMAND = ['SessionStart', 'SessionEnd']

export function hooksFor(
  transport: Transport,
  launch: Launch,
  version: string | null,
): Record<string, object[]> {
  const asCommand = { type: 'command', ...launch.hook }
  const inServer = (fields: string[]) => ({
    type: 'mcp_tool',
    server: SERVER_ID,
    tool: HOOK_TOOL,
    input: Object.fromEntries([...EVERY_EVENT, ...fields].map((field) => [field, `\${${field}}`])),
  })
  const events = [...ALWAYS_AS_COMMAND, ...Object.keys(FIELDS)]
  return Object.fromEntries(
    events
      .filter((event) => accepts(version, event))
      .map((event) => {
        const fields = transport === 'mcp' ? FIELDS[event] : undefined
        return [
          event,
          [{ hooks: [{ ...(fields ? inServer(fields) : asCommand), timeout: TIMEOUT_SECONDS }] }],
        ]
      }),
  )
}
