// A tool call in terms that fit any coding agent, and the tool names that stand for it.

export type CallKind = 'shell' | 'read' | 'write' | 'search' | 'mcp' | 'other'

export interface TouchedFile {
  path: string
  /** The text being written. */
  content?: string
  /** What happens to this file, where that is not the call's own kind. */
  kind?: CallKind
}

export interface ToolCall extends Partial<TouchedFile> {
  /** The name that triggers use on every host, such as `Bash`, `Edit` or `mcp__server__tool`. */
  tool: string
  /** Further names of the same tool, above all the host's own. */
  aliases?: string[]
  command?: string
  /** The path relative to the project's root. */
  projectPath?: string
  model?: string
}

/** Beside patterns, each of these names stands for every tool of its kind. */
const KIND_OF_NAME = new Map<string, CallKind>([
  ['bash', 'shell'],
  ['read', 'read'],
  ['edit', 'write'],
  ['multiedit', 'write'],
  ['write', 'write'],
])

/** Triggers see one file at a time, so that a path and a text must match in the same file. */
export function partsOf<Call extends ToolCall & { files?: TouchedFile[] }>(call: Call): Call[] {
  if (!call.files?.length) return [call]
  const whole = { ...call, files: undefined }
  const ofFiles = call.files.map((file) => ({
    ...whole,
    command: undefined,
    content: undefined,
    ...file,
  }))
  return call.command === undefined ? ofFiles : [whole, ...ofFiles]
}

export function namesOf({ tool, aliases = [] }: ToolCall): string[] {
  return [tool, ...aliases]
}

/** Whether the name is that of the call's tool. `mcp__github__*` and `mcp__github` name a server's. */
export function namesTool(name: string, call: ToolCall): boolean {
  const wanted = plain(name)
  const [start = '', ...rest] = wanted.replaceAll('.*', '*').split('*')
  const isNamed = (used: string): boolean =>
    rest.length === 0
      ? used === wanted || used.startsWith(`${wanted}__`)
      : used.startsWith(start) &&
        used.endsWith(rest.at(-1)!) &&
        rest.every((part) => used.includes(part))
  return namesOf(call).map(plain).some(isNamed)
}

/** Whether the name is that of a tool which does the same kind of thing as the call. */
export function namesKind(name: string, { tool, kind }: ToolCall): boolean {
  const named = KIND_OF_NAME.get(plain(name))
  return named !== undefined && named === (kind ?? KIND_OF_NAME.get(plain(tool)))
}

function plain(name: string): string {
  return name.trim().toLowerCase()
}
