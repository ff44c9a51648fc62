// Cursor's payloads, written from its documentation. They have not been tried against Cursor itself.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import * as calls from '@/hooks-client/hosts/calls'
import type { Answer, Call, HookEvent, Outcome } from '@/hooks-client/hosts/event'
import type { Wire } from '@/hooks-client/hosts/host'
import {
  fields,
  list,
  name,
  placeOf,
  printed,
  text,
  type Payload,
} from '@/hooks-client/hosts/payload'
import { framed } from '@/lib/domain/delivery/text'

/** `setup` has Cursor set it for the MCP server. */
export const WORKSPACE_VARIABLE = 'LEHRGELD_CURSOR_WORKSPACE'

export const cursorWire: Wire = {
  name: 'cursor',
  readEvent,
  writeAnswer,
  can: { ask: false, notify: false, hintBeforeTool: false, startAfterCompaction: false },
  userFolder: () => join(homedir(), '.cursor'),
  loadsRuleFile: (_root, file) => /(?:^|\/)(?:AGENTS\.md$|\.cursor)/.test(file),
  skillFolders: { project: ['.cursor', '.agents'], home: ['.agents'] },
  variables: { project: WORKSPACE_VARIABLE },
}

function readEvent(payload: Payload, eventName: string): HookEvent | null {
  // The user's hooks start in Cursor's own folder. On Windows, a root begins with "/c:".
  const root = text(list(payload.workspace_roots)[0]).replace(/^\/(?=[a-z]:)/i, '')
  const runsIn = text(fields(payload.tool_input).working_directory) || text(payload.cwd)
  const place = placeOf(payload.conversation_id ?? payload.session_id, resolve(root, runsIn))
  switch (eventName) {
    case 'sessionStart':
      return { ...place, kind: 'sessionStart', source: 'new' }
    case 'sessionEnd':
      return { ...place, kind: 'sessionEnd' }
    case 'preCompact':
      return { ...place, kind: 'compaction' }
    case 'beforeSubmitPrompt':
      return { ...place, kind: 'prompt', prompt: text(payload.prompt) }
    case 'stop':
      return { ...place, kind: payload.status === 'aborted' ? 'interrupt' : 'turnEnd' }
    case 'preToolUse':
      return { ...place, kind: 'beforeTool', call: readCall(payload) }
    case 'postToolUse':
      return { ...place, kind: 'afterTool', outcomes: [readSuccess(payload)] }
    case 'postToolUseFailure': {
      if (payload.is_interrupt === true) return { ...place, kind: 'interrupt' }
      // A call that was denied, also by a guard, never ran.
      if (payload.failure_type === 'permission_denied') return null
      const output = text(payload.error_message)
      return {
        ...place,
        kind: 'afterTool',
        outcomes: [{ call: readCall(payload), result: 'failed', output }],
      }
    }
    default:
      return null
  }
}

/** Always JSON, because Cursor blocks a call on any other output. */
function writeAnswer({ context, deny }: Answer, eventName: string): string {
  const output = printed({
    continue: eventName === 'beforeSubmitPrompt',
    additional_context: context?.length && framed(context),
    permission: deny && 'deny',
    agent_message: deny && framed(deny),
    user_message: deny?.join('\n\n'),
  })
  return output || '{}'
}

function readCall(payload: Payload): Call {
  const tool = name(payload.tool_name)
  const call = calls.callOf(tool, actionOf(tool, payload.tool_input), name(payload.tool_use_id))
  return { ...call, model: name(payload.model) || undefined }
}

/** The input of the file tools is not documented, so each usual name of a field is tried. */
function actionOf(tool: string, args: unknown): calls.Action | undefined {
  const input = fields(args)
  const path = input.file_path ?? input.path ?? input.target_file
  const content = input.content ?? input.contents ?? input.new_string
  switch (tool) {
    case 'Shell':
      return calls.shell(input.command)
    case 'Read':
      return calls.read(path)
    case 'Grep':
      return calls.search('Grep', path, input.glob)
    // Cursor reports its edits as `Write` too.
    case 'Write':
      return { ...calls.write(path, content), aliases: ['Edit'] }
    case 'Edit':
    case 'StrReplace':
    case 'Delete':
      return calls.edit(path, content)
    case 'ApplyPatch':
      return calls.patch(input.patch ?? input.input ?? args)
    default:
      return tool.startsWith('MCP:')
        ? { kind: 'mcp', tool: tool.replace('MCP', 'mcp').replaceAll(':', '__') }
        : undefined
  }
}

function readSuccess(payload: Payload): Outcome {
  const call = readCall(payload)
  if (call.kind !== 'shell') return { call, result: 'worked', output: '' }
  const { exitCode, stdout, stderr, output } = fields(payload.tool_output)
  const said = [output, stdout, stderr].map(text).filter(Boolean).join('\n')
  return typeof exitCode === 'number'
    ? calls.commandOutcome(call, exitCode, said)
    : calls.commandOutcome(call, null, said || text(payload.tool_output))
}
