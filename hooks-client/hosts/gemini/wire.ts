// Gemini CLI's payloads.
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as calls from '@/hooks-client/hosts/calls'
import type { Answer, Call, HookEvent, Outcome } from '@/hooks-client/hosts/event'
import type { Wire } from '@/hooks-client/hosts/host'
import {
  fields,
  name,
  placeOf,
  printed,
  startSource,
  text,
  type Payload,
} from '@/hooks-client/hosts/payload'
import { bracketed, framed } from '@/lib/domain/delivery/text'

/** The lines that Gemini puts after what a command printed. */
const TRAILER = /\n(Exit Code|Signal|Background PIDs|Process Group PGID): (.*)$/

export const geminiWire: Wire = {
  name: 'gemini',
  readEvent,
  writeAnswer,
  // Without a terminal, Gemini waits for ever for the answer to a hook's question.
  can: { ask: false, notify: true, hintBeforeTool: false, startAfterCompaction: false },
  hidesSecrets: true,
  userFolder: () => resolve(process.env.GEMINI_CLI_HOME || homedir(), '.gemini'),
  loadsRuleFile: (_root, file) => /(?:^|\/)GEMINI\.md$/.test(file),
  skillFolders: {
    project: ['.gemini', '.agents', '.claude', '.codex', '.github'],
    home: ['.agents'],
  },
}

function readEvent(payload: Payload, eventName: string): HookEvent | null {
  const input = fields(payload.tool_input)
  const call = (): Call => readCall(payload.tool_name, input, '', fields(payload.mcp_context))
  const runsIn = payload.tool_name === 'run_shell_command' ? text(input.dir_path) : ''
  const place = placeOf(payload.session_id, resolve(text(payload.cwd), runsIn))
  switch (eventName) {
    case 'SessionStart':
      return { ...place, kind: 'sessionStart', source: startSource(payload.source) }
    case 'SessionEnd':
      return { ...place, kind: 'sessionEnd' }
    case 'PreCompress':
      // With "auto" it comes before every request, whether or not anything is compressed.
      return payload.trigger === 'manual' ? { ...place, kind: 'compaction' } : null
    case 'BeforeAgent':
      return { ...place, kind: 'prompt', prompt: withoutHookText(text(payload.prompt)) }
    case 'AfterAgent':
      return { ...place, kind: 'turnEnd' }
    case 'BeforeTool':
      return { ...place, kind: 'beforeTool', call: call() }
    case 'AfterTool': {
      const output = text(fields(payload.tool_response).llmContent)
      return {
        ...place,
        kind: 'afterTool',
        outcomes: [outcomeOf(call(), output, errorIn(payload))],
      }
    }
    default:
      return null
  }
}

function writeAnswer(
  { context = [], deny, notices }: Answer,
  eventName: string,
  payload: Payload,
): string {
  // Gemini drops the context of a call that failed, but lets a hook replace the error's text.
  const error = context.length > 0 && errorIn(payload)
  const reason = deny ? framed(deny) : error && `${error}\n\n${framed(context)}`
  return printed({
    systemMessage: notices?.join('\n'),
    decision: reason && 'deny',
    reason,
    hookSpecificOutput: !reason &&
      context.length > 0 && { hookEventName: eventName, additionalContext: bracketed(context) },
  })
}

function errorIn(payload: Payload): string {
  return text(fields(fields(payload.tool_response).error).message)
}

/** Without a terminal, the prompt begins with what the hooks said at the session's start. */
export function withoutHookText(prompt: string): string {
  const end = prompt.startsWith('<hook_context>') ? prompt.indexOf('</hook_context>') : -1
  return end < 0 ? prompt : prompt.slice(end + '</hook_context>'.length).trimStart()
}

export function readCall(tool: unknown, input: Payload, id: string, server: Payload = {}): Call {
  const action = server.server_name
    ? calls.mcp(name(server.server_name), name(server.tool_name))
    : actionOf(name(tool), input)
  return calls.callOf(name(tool), action, id)
}

function actionOf(tool: string, input: Payload): calls.Action | undefined {
  switch (tool) {
    case 'run_shell_command':
      return calls.shell(input.command)
    case 'read_file':
      return calls.read(input.file_path)
    case 'grep_search':
      return calls.search('Grep', input.dir_path, input.include_pattern)
    case 'glob':
      return calls.search('Glob', input.dir_path, input.pattern)
    case 'write_file':
      return calls.write(input.file_path, input.content)
    case 'replace':
      return {
        ...calls.edit(input.file_path, input.new_string),
        replacesAllBy: input.allow_multiple === true ? 'allow_multiple' : undefined,
      }
    case 'activate_skill':
      return calls.skill(input.name)
    case 'web_fetch':
      return { kind: 'other', tool: 'WebFetch' }
    case 'google_web_search':
      return { kind: 'other', tool: 'WebSearch' }
    default:
      return tool.startsWith('mcp_') ? calls.mcpJoinedBy('_', tool.slice(4), 'first') : undefined
  }
}

export function outcomeOf(call: Call, result: string, error: string): Outcome {
  if (call.kind !== 'shell') return { call, result: error ? 'failed' : 'worked', output: error }
  let output = result.replace(/^<untrusted_context>\n|\n<\/untrusted_context>\s*$/g, '')
  // A command that was cancelled, timed out or went to the background has no such start.
  if (!output.startsWith('Output:'))
    return { call, result: error ? 'failed' : 'running', output: error }
  const trailers: Record<string, string | undefined> = {}
  for (let line; (line = TRAILER.exec(output.slice(-200)));) {
    trailers[line[1]!] = line[2]
    output = output.slice(0, -line[0].length)
  }
  if (trailers.Signal) return { call, result: 'running', output: '' }
  output = output.replace(/^Output: ?(?:\(empty\)$)?/, '')
  return calls.commandOutcome(call, Number(trailers['Exit Code']) || 0, output)
}
