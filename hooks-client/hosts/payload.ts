// Reads a host's JSON, in which any field may be missing or of another type.
import type { Place } from './event'

/** From standard input, or from the MCP tool, where every value has become a string. */
export type Payload = Record<string, unknown>

const MAX_NAME_LENGTH = 300

export function text(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function name(value: unknown): string {
  return text(value).slice(0, MAX_NAME_LENGTH)
}

export function fields(value: unknown): Payload {
  const parsed = fromJsonText(value)
  return parsed && typeof parsed === 'object' ? (parsed as Payload) : {}
}

export function list(value: unknown): unknown[] {
  const parsed = fromJsonText(value)
  return Array.isArray(parsed) ? parsed : []
}

function fromJsonText(value: unknown): unknown {
  if (typeof value !== 'string') return value
  try {
    return value ? JSON.parse(value) : null
  } catch {
    return null
  }
}

/** The fields that have something to say, as JSON; empty if none has. */
export function printed(output: Payload): string {
  const said = Object.entries(output).filter(([, value]) => value)
  return said.length > 0 ? JSON.stringify(Object.fromEntries(said)) : ''
}

export function placeOf(sessionId: unknown, cwd: unknown, agentId?: unknown): Place {
  return {
    sessionId: name(sessionId) || 'unknown',
    agentId: name(agentId),
    cwd: text(cwd) || process.cwd(),
  }
}

export function startSource(source: unknown): 'new' | 'resumed' | 'compacted' {
  if (source === 'compact') return 'compacted'
  return source === 'resume' || source === 'fork' ? 'resumed' : 'new'
}
