// Made-up payloads in each host's own shape, and what that host would make of an answer.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'

/** An event's name and its own fields. */
export type Sent = [event: string, fields: object]

export interface Heard {
  /** What the agent gets while the call, if any, goes ahead. */
  context: string
  denied: string
  asked: string
}

export interface Player {
  host: string
  /** The arguments after `lehrgeld`, and the whole payload. */
  wrap(sent: Sent, session: string, cwd: string): { args: string[]; payload: object }
  start: Sent
  /** What comes when the context is compacted, before the next prompt. */
  compaction: Sent
  prompt(text: string): Sent
  /** The tools, each as its name and input. */
  shell(command: string): Tool
  write(path: string, content: string): Tool
  edit(path: string, content: string): Tool
  mcp(server: string, tool: string): Tool
  before(tool: Tool): Sent
  /** `folder` is for a host that tells the exit code in a file. */
  after(tool: Tool, exitCode: number, output: string, folder: string): Sent
  hear(answer: Printed): Partial<Heard>
}

type Tool = [name: string, input: unknown]
type Printed = Record<string, string> & { hookSpecificOutput?: Record<string, string> }

const named =
  (host: string) =>
  ([event, fields]: Sent, session_id: string, cwd: string) => ({
    args: ['hook', '--host', host],
    payload: { session_id, cwd, hook_event_name: event, ...fields },
  })
const snakeCase = ([tool_name, tool_input]: Tool) => ({ tool_name, tool_input })
const patch = (header: string, content: string): Tool => [
  'apply_patch',
  {
    command: `*** Begin Patch\n*** Add File: notes.md\n+Notes\n*** ${header}\n+${content}\n*** End Patch\n`,
  },
]
let calls = 0

const codex: Player = {
  host: 'codex',
  wrap: named('codex'),
  start: ['SessionStart', { source: 'startup' }],
  compaction: ['SessionStart', { source: 'compact' }],
  prompt: (prompt) => ['UserPromptSubmit', { prompt }],
  shell: (command) => ['Bash', { command }],
  write: (path, content) => patch(`Add File: ${path}`, content),
  edit: (path, content) => patch(`Update File: ${path}\n@@\n-old`, content),
  mcp: (server, tool) => [`mcp__${server}__${tool}`, {}],
  before: (tool) => ['PreToolUse', snakeCase(tool)],
  after(tool, exit_code, output, folder) {
    const [id, transcript_path] = [`call_${++calls}`, join(folder, 'rollout.jsonl')]
    const item = { type: 'CommandExecution', id, aggregated_output: output, exit_code }
    appendFileSync(transcript_path, `${JSON.stringify({ type: 'event_msg', payload: { item } })}\n`)
    return [
      'PostToolUse',
      { ...snakeCase(tool), tool_use_id: id, tool_response: output, transcript_path },
    ]
  },
  hear: ({ hookSpecificOutput: said = {} }) => ({
    context: said.additionalContext,
    denied: said.permissionDecision === 'deny' ? said.permissionDecisionReason : '',
  }),
}

const copilot: Player = {
  host: 'copilot',
  wrap: ([event, fields], sessionId, cwd) => ({
    args: ['hook', '--host', 'copilot', '--event', event],
    payload: { sessionId, cwd, ...fields },
  }),
  start: ['sessionStart', { source: 'new' }],
  compaction: ['preCompact', { trigger: 'auto' }],
  prompt: (prompt) => ['userPromptSubmitted', { prompt }],
  shell: (command) => ['bash', { command }],
  write: (path, file_text) => ['create', { path, file_text }],
  edit: (path, new_str) => ['edit', { path, old_str: 'old', new_str }],
  mcp: (server, tool) => [`${server}-${tool}`, {}],
  before: ([toolName, toolArgs]) => ['preToolUse', { toolName, toolArgs }],
  after: ([toolName, toolArgs], exitCode, output) => {
    const textResultForLlm = `${output}\n<shellId: 3 completed with exit code ${exitCode}>`
    return [
      'postToolUse',
      { toolName, toolArgs, toolResult: { resultType: 'success', textResultForLlm } },
    ]
  },
  hear: ({ additionalContext, permissionDecision, permissionDecisionReason }) => ({
    context: additionalContext,
    [permissionDecision === 'ask' ? 'asked' : 'denied']: permissionDecisionReason,
  }),
}

const gemini: Player = {
  host: 'gemini',
  wrap: named('gemini'),
  start: ['SessionStart', { source: 'startup' }],
  compaction: ['PreCompress', { trigger: 'manual' }],
  prompt: (prompt) => [
    'BeforeAgent',
    { prompt: `<hook_context>No, never guess.</hook_context>\n\n${prompt}` },
  ],
  shell: (command) => ['run_shell_command', { command }],
  write: (file_path, content) => ['write_file', { file_path, content }],
  edit: (file_path, new_string) => ['replace', { file_path, old_string: 'old', new_string }],
  mcp: (server, tool) => [`mcp_${server}_${tool}`, {}],
  before: (tool) => ['BeforeTool', snakeCase(tool)],
  after(tool, exitCode, output) {
    const exit = exitCode ? `\nExit Code: ${exitCode}` : ''
    const llmContent = `<untrusted_context>\nOutput: ${output || '(empty)'}${exit}\nProcess Group PGID: ${++calls}\n</untrusted_context>`
    return ['AfterTool', { ...snakeCase(tool), tool_response: { llmContent } }]
  },
  hear: ({ hookSpecificOutput: said = {}, decision, reason }) => ({
    context: said.hookEventName === 'BeforeTool' ? '' : said.additionalContext,
    denied: decision === 'deny' ? reason : '',
  }),
}

const cursor: Player = {
  host: 'cursor',
  wrap: ([event, fields], conversation_id, cwd) => ({
    args: ['hook', '--host', 'cursor'],
    payload: {
      conversation_id,
      workspace_roots: [cwd],
      cursor_version: '3.0',
      hook_event_name: event,
      ...fields,
    },
  }),
  start: ['sessionStart', {}],
  compaction: ['preCompact', { trigger: 'auto' }],
  prompt: (prompt) => ['beforeSubmitPrompt', { prompt }],
  shell: (command) => ['Shell', { command }],
  write: (file_path, content) => ['Write', { file_path, content }],
  edit: (file_path, content) => ['Write', { file_path, content }],
  mcp: (server, tool) => [`MCP:${server}:${tool}`, {}],
  before: (tool) => ['preToolUse', snakeCase(tool)],
  after: (tool, exitCode, stdout) => [
    'postToolUse',
    { ...snakeCase(tool), tool_output: JSON.stringify({ exitCode, stdout }) },
  ],
  hear: ({ additional_context, permission, agent_message }) => ({
    context: additional_context,
    denied: permission === 'deny' ? agent_message : '',
  }),
}

export const PLAYERS = { codex, copilot, gemini, cursor }

export function heardBy(player: Player, output: string): Heard {
  const { context = '', denied = '', asked = '' } = player.hear(JSON.parse(output.trim() || '{}'))
  return { context, denied, asked }
}
