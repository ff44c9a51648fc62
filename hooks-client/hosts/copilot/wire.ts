// GitHub Copilot CLI's camel-case payloads. They do not name their event, so `--event` does.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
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
import { framed } from '@/lib/domain/delivery/text'

const EXIT_LINE = /\n?<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>\s*$/

export const copilotWire: Wire = {
  name: 'copilot',
  readEvent,
  writeAnswer,
  can: { ask: true, notify: false, hintBeforeTool: true, startAfterCompaction: false },
  userFolder: () => resolve(process.env.COPILOT_HOME || join(homedir(), '.copilot')),
  loadsRuleFile: (_root, file) => /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)\.md$|\.github\/)/.test(file),
  skillFolders: { project: ['.github', '.agents', '.claude'], home: ['.agents'] },
}

function readEvent(payload: Payload, eventName: string): HookEvent | null {
  // A subagent has a session id of its own, but works in its parent's session.
  const place = payload.parentAgentId
    ? placeOf(payload.parentAgentId, payload.cwd, payload.agentId)
    : placeOf(payload.sessionId, payload.cwd)
  const call = (): Call => readCall(payload.toolName, payload.toolArgs)
  switch (eventName) {
    case 'sessionStart':
      return { ...place, kind: 'sessionStart', source: startSource(payload.source) }
    case 'sessionEnd':
      return { ...place, kind: 'sessionEnd' }
    case 'subagentStart':
      return { ...place, kind: 'subagentStart' }
    case 'preCompact':
      return { ...place, kind: 'compaction' }
    case 'userPromptSubmitted':
      // A subagent's prompt comes from the agent that started it.
      return place.agentId ? null : { ...place, kind: 'prompt', prompt: asTyped(payload.prompt) }
    case 'agentStop':
      return { ...place, kind: 'turnEnd' }
    case 'preToolUse':
      return { ...place, kind: 'beforeTool', call: call() }
    case 'postToolUse': {
      const output = text(fields(payload.toolResult).textResultForLlm)
      return { ...place, kind: 'afterTool', outcomes: [outcomeOf(call(), output)] }
    }
    case 'postToolUseFailure': {
      const outcome: Outcome = { call: call(), result: 'failed', output: text(payload.error) }
      return { ...place, kind: 'afterTool', outcomes: [outcome] }
    }
    default:
      return null
  }
}

function writeAnswer({ context, deny, ask }: Answer): string {
  return printed({
    additionalContext: context?.length && framed(context),
    permissionDecision: deny ? 'deny' : ask && 'ask',
    permissionDecisionReason: deny ? framed(deny) : ask,
  })
}

/** For a skill that the user calls, Copilot reports the skill's whole text, which is not their words. */
export function asTyped(prompt: unknown): string {
  return (
    /^The user explicitly invoked the "(\/[^"]+)" skill/.exec(text(prompt))?.[1] ?? text(prompt)
  )
}

export function readCall(tool: unknown, args: unknown, id?: string): Call {
  return calls.callOf(name(tool), actionOf(name(tool), args), id)
}

function actionOf(tool: string, args: unknown): calls.Action | undefined {
  const input = fields(args)
  switch (tool) {
    case 'bash':
    case 'powershell':
      return calls.shell(input.command, tool === 'powershell')
    case 'view':
      return calls.read(input.path)
    case 'grep':
    case 'rg':
      return calls.search('Grep', input.path ?? [input.paths].flat()[0], input.glob)
    case 'glob':
      return calls.search('Glob', input.path ?? [input.paths].flat()[0], input.pattern)
    case 'create':
      return calls.write(input.path, input.file_text)
    case 'edit':
      return calls.edit(input.path, input.new_str)
    case 'apply_patch':
      return calls.patch(input.input ?? input.patch ?? args)
    case 'skill':
      return calls.skill(input.skill)
    case 'web_fetch':
      return { kind: 'other', tool: 'WebFetch' }
    default:
      return tool.includes('-') ? calls.mcpJoinedBy('-', tool, 'last') : undefined
  }
}

/** A command counts as a success whatever its exit code. One without a code is still running. */
export function outcomeOf(call: Call, output: string): Outcome {
  if (call.kind !== 'shell') return { call, result: 'worked', output: '' }
  const exit = EXIT_LINE.exec(output.slice(-200))
  if (!exit) return { call, result: 'running', output }
  return calls.commandOutcome(call, Number(exit[1]), output.slice(0, -exit[0].length))
}
