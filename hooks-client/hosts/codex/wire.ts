// Codex CLI's payloads. Its events and answers have Claude Code's shape, but its tools do not.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { callOf, commandOutcome, patch, read, shell, type Action } from '@/hooks-client/hosts/calls'
import { nestedAnswer, sessionEvent } from '@/hooks-client/hosts/claude-format'
import type { Call, HookEvent, Outcome } from '@/hooks-client/hosts/event'
import type { Wire } from '@/hooks-client/hosts/host'
import { fields, name, placeOf, text, type Payload } from '@/hooks-client/hosts/payload'
import { exitCodeIn } from './exit-code'

export const codexWire: Wire = {
  name: 'codex',
  readEvent,
  writeAnswer: nestedAnswer,
  // Codex runs a call that a hook answers with "ask".
  can: { ask: false, notify: true, hintBeforeTool: true, startAfterCompaction: true },
  userFolder: () => resolve(process.env.CODEX_HOME || join(homedir(), '.codex')),
  skillFolders: { project: ['.agents', '.codex'], home: ['.agents'] },
  callIdKey: 'callId',
}

function readEvent(payload: Payload, eventName: string): HookEvent | null {
  const place = placeOf(payload.session_id, payload.cwd, payload.agent_id)
  // A subagent's prompt comes from the agent that started it.
  if (eventName === 'UserPromptSubmit' && place.agentId) return null
  switch (eventName) {
    case 'PreToolUse':
      return { ...place, kind: 'beforeTool', call: readCall(payload) }
    case 'PostToolUse':
      return { ...place, kind: 'afterTool', outcomes: [readOutcome(payload)] }
    default:
      return sessionEvent(place, payload, eventName)
  }
}

function readCall(payload: Payload): Call {
  const tool = name(payload.tool_name)
  const call = callOf(tool, actionOf(tool, fields(payload.tool_input)), name(payload.tool_use_id))
  return { ...call, model: name(payload.model) || undefined }
}

function actionOf(tool: string, { command, path }: Payload): Action {
  if (tool === 'apply_patch') return patch(command)
  if (tool === 'view_image') return read(path)
  if (tool !== 'Bash') return { kind: tool.startsWith('mcp__') ? 'mcp' : 'other' }
  // Models also pipe a patch into the command `apply_patch`.
  const holdsPatch = /\bapply_?patch\b[^]{0,200}\*\*\* Begin Patch/.test(text(command))
  return { ...shell(command), ...(holdsPatch && { files: patch(command).files }) }
}

/** Of other tools than the shell, Codex reports only the calls that worked. */
function readOutcome(payload: Payload): Outcome {
  const call = readCall(payload)
  if (call.kind !== 'shell') return { call, result: 'worked', output: '' }
  const exitCode = exitCodeIn(text(payload.transcript_path), call.id)
  return commandOutcome(call, exitCode, text(payload.tool_response))
}
