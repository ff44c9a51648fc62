// Claude Code's wire format, in and out. The handlers know only the events of event.ts.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { search } from '@/hooks-client/hosts/calls'
import { nestedAnswer, sessionEvent } from '@/hooks-client/hosts/claude-format'
import type { Call, HookEvent, Outcome } from '@/hooks-client/hosts/event'
import type { Wire } from '@/hooks-client/hosts/host'
import { fields, list, name, placeOf, text, type Payload } from '@/hooks-client/hosts/payload'
import { AGENT_PREFIX } from '@/lib/domain/refinement/name'
import { loadsRuleFile } from './rule-files'

const WRITING_TOOLS = /^(?:Edit|MultiEdit|Write|NotebookEdit)$/
const SHELL_TOOLS = /^(?:Bash|PowerShell|Monitor)$/

export const claudeCodeWire: Wire = {
  name: 'claude-code',
  readEvent,
  writeAnswer: nestedAnswer,
  can: { ask: true, notify: true, hintBeforeTool: true, startAfterCompaction: true },
  userFolder: claudeFolder,
  sessionCheck: async () => (await import('./session-check')).sessionCheck,
  loadsRuleFile,
  skillFolders: { project: ['.claude'], home: [] },
  callIdKey: 'claudecode/toolUseId',
  variables: { project: 'CLAUDE_PROJECT_DIR', session: 'CLAUDE_CODE_SESSION_ID' },
}

export function claudeFolder(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'))
}

function readEvent(payload: Payload, eventName: string): HookEvent | null {
  // Cursor can run Claude Code's hooks beside its own, and each event must count once.
  if (payload.cursor_version) return null
  const place = {
    ...placeOf(payload.session_id, payload.cwd, payload.agent_id),
    viaPlugin: Boolean(process.env.CLAUDE_PLUGIN_ROOT),
  }
  switch (eventName) {
    case 'PreToolUse':
      return { ...place, kind: 'beforeTool', call: readCall(payload) }
    case 'PostToolUse':
      return { ...place, kind: 'afterTool', outcomes: [readSuccess(payload)] }
    case 'PostToolUseFailure':
      if (String(payload.is_interrupt) === 'true') return { ...place, kind: 'interrupt' }
      return { ...place, kind: 'afterTool', outcomes: [failure(payload, text(payload.error))] }
    case 'PostToolBatch':
      return { ...place, kind: 'afterTool', outcomes: failedEdits(payload), endsBatch: true }
    default: {
      const event = sessionEvent(place, payload, eventName)
      return event?.kind === 'sessionStart'
        ? { ...event, transcript: text(payload.transcript_path) }
        : event
    }
  }
}

export function readCall(payload: Payload): Call {
  const tool = name(payload.tool_name)
  const input = fields(payload.tool_input)
  const written = [input, ...list(input.edits).map(fields)]
    .map((edit) => edit.content ?? edit.new_string ?? edit.new_source)
    .filter((each) => typeof each === 'string')
  const kind = kindOf(tool)
  return {
    id: name(payload.tool_use_id),
    tool,
    kind,
    replacesAllBy: input.replace_all === true ? 'replace_all' : undefined,
    model: name(payload.model) || undefined,
    ...(kind === 'shell' && { command: text(input.command) }),
    ...((kind === 'read' || kind === 'write') && {
      path: text(input.file_path ?? input.notebook_path),
    }),
    ...(kind === 'search' &&
      search(tool, input.path, tool === 'Glob' ? input.pattern : input.glob)),
    ...(kind === 'write' && { content: written.join('\n') }),
    ...(tool === 'Skill' && { skill: name(input.skill) }),
    ...(/^(?:Agent|Task)$/.test(tool) && { skill: AGENT_PREFIX + name(input.subagent_type) }),
  }
}

export function kindOf(tool: string): Call['kind'] {
  if (SHELL_TOOLS.test(tool)) return 'shell'
  if (WRITING_TOOLS.test(tool)) return 'write'
  if (/^(?:Grep|Glob)$/.test(tool)) return 'search'
  if (tool.startsWith('mcp__')) return 'mcp'
  return tool === 'Read' ? 'read' : 'other'
}

function readSuccess(payload: Payload): Outcome {
  const call = readCall(payload)
  if (call.command === undefined) return { call, result: 'worked', output: '' }
  const response = fields(payload.tool_response)
  const unfinished = response.backgroundTaskId || response.interrupted === true
  const output = [text(response.stdout), text(response.stderr)].filter(Boolean).join('\n')
  return { call, result: unfinished ? 'running' : 'worked', output }
}

function failure(payload: Payload, error: string): Outcome {
  const call = readCall(payload)
  // A failed edit's message ends with the source code that was looked for.
  const output = call.kind === 'write' ? (error.split('\nString: ', 1)[0] ?? '') : error
  return { call, result: 'failed', output }
}

/** An edit that the host refuses fires no hook of its own; it shows only in the batch. */
function failedEdits(payload: Payload): Outcome[] {
  return list(payload.tool_calls)
    .map(fields)
    .filter((each) => WRITING_TOOLS.test(text(each.tool_name)))
    .filter((each) => text(each.tool_response).startsWith('<tool_use_error>'))
    .map((each) => failure(each, text(each.tool_response).replace(/<\/?tool_use_error>/g, '')))
}
