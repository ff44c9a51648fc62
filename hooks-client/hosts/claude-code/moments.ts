// A line of a Claude Code transcript, in our own terms. No other file knows its format.
import type { Moment } from '@/hooks-client/hosts/host'
import { isRecord } from '@/lib/formats/input/fields'
import { readCall } from './wire'

type Fields = Record<string, unknown>

const INTERRUPTED =
  /^(?:\[Request interrupted by user|The user doesn't want to (?:proceed|take this action))/

export function momentsIn(line: Fields): Moment[] {
  const { type, message, attachment } = line
  // A subagent's "user" is the agent that started it.
  const isPerson = !line.isMeta && !line.isSidechain && !line.isCompactSummary
  // What the user types while the agent works.
  if (isRecord(attachment) && attachment.type === 'queued_command')
    return isPerson ? said(textOf(attachment.prompt)) : []
  if (!isRecord(message)) return []
  const blocks = Array.isArray(message.content) ? message.content.filter(isRecord) : []
  const text = textOf(message.content)
  if (type === 'assistant') {
    const calls = blocks
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input }) =>
        readCall({ tool_use_id: id, tool_name: name, tool_input: input }),
      )
    return [{ kind: 'reply', text }, ...calls.map((call): Moment => ({ kind: 'call', call }))]
  }
  if (type !== 'user') return []
  const results = blocks.filter((block) => block.type === 'tool_result')
  return [...results.flatMap((block) => resultOf(block, line)), ...(isPerson ? said(text) : [])]
}

function said(text: string): Moment[] {
  if (!text) return []
  return INTERRUPTED.test(text)
    ? [{ kind: 'interrupt' }, { kind: 'prompt', text }]
    : [{ kind: 'prompt', text }]
}

function resultOf(block: Fields, { toolDenialKind, toolUseResult }: Fields): Moment[] {
  const output = textOf(block.content)
  if (block.is_error === true && INTERRUPTED.test(output)) {
    const reason = /the user said:\s*([^]+)/i.exec(output)?.[1]
    return [{ kind: 'interrupt' }, ...(reason ? said(reason) : [])]
  }
  const neverEnded = toolDenialKind || (isRecord(toolUseResult) && toolUseResult.backgroundTaskId)
  return neverEnded
    ? []
    : [
        {
          kind: 'result',
          callId: String(block.tool_use_id),
          failed: block.is_error === true,
          output,
        },
      ]
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return content
    .flatMap((block) =>
      isRecord(block) && block.type === 'text' && typeof block.text === 'string'
        ? [block.text]
        : [],
    )
    .join('\n')
}
