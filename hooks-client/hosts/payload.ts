// Reads a host's JSON, in which any field may be missing or of another type.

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
