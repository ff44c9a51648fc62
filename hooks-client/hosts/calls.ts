// Makes calls and outcomes of a host's own tools, under the names that triggers use everywhere.
import { isAbsolute, join } from 'node:path'
import { isLookingAround, looksLikeFailure } from '@/lib/domain/errors/failure'
import type { Call, Outcome } from './event'
import { filesInPatch } from './patch'
import { name, text } from './payload'

/** What a host's own tool does. Its id and its own name come from `callOf`. */
export type Action = Pick<Call, 'kind'> & Partial<Call>

export function callOf(ownName: string, action: Action = { kind: 'other' }, id = ''): Call {
  const aliases = [ownName, ...(action.aliases ?? [])]
  return { id, tool: ownName, ...action, aliases }
}

/** On Windows, each of these hosts hands its commands to PowerShell. */
export function shell(command: unknown, isPowerShell = process.platform === 'win32'): Action {
  const tool = isPowerShell ? 'PowerShell' : 'Bash'
  return { kind: 'shell', tool, aliases: ['Bash'], command: text(command) }
}

export function read(path: unknown): Action {
  return { kind: 'read', tool: 'Read', path: text(path) }
}

/** Its path is the file or folder that is searched, and below it the glob that narrows the search. */
export function search(tool: string, where: unknown, only: unknown): Action {
  const glob = text(only).startsWith('!') ? '' : text(only)
  return { kind: 'search', tool, path: isAbsolute(glob) ? glob : join(text(where) || '.', glob) }
}

export function write(path: unknown, content: unknown): Action {
  return { kind: 'write', tool: 'Write', path: text(path), content: text(content) }
}

export function edit(path: unknown, content: unknown): Action {
  return { ...write(path, content), tool: 'Edit' }
}

export function patch(source: unknown): Action {
  const files = filesInPatch(text(source))
  const aliases = /^\s*\*\*\* Add File:/m.test(text(source)) ? ['Write'] : []
  return { ...edit(files[0]?.path, files[0]?.content), aliases, files }
}

export function skill(named: unknown): Action {
  return { kind: 'other', tool: 'Skill', skill: name(named) }
}

export function mcp(server: string, tool: string): Action {
  return { kind: 'mcp', tool: `mcp__${server}__${tool}` }
}

/** For a host that joins a server's name and its tool's with a character that both may hold. */
export function mcpJoinedBy(joint: string, joined: string, likeliest: 'first' | 'last'): Action {
  const parts = joined.split(joint)
  const readings = parts
    .slice(1)
    .map((_, at) => mcp(parts.slice(0, at + 1).join(joint), parts.slice(at + 1).join(joint)))
  const aliases = readings.flatMap(({ tool }) => tool ?? [])
  return { kind: 'mcp', ...readings.at(likeliest === 'first' ? 0 : -1), aliases }
}

/** `exitCode` is `null` where the host does not tell it. */
export function commandOutcome(call: Call, exitCode: number | null, output: string): Outcome {
  const onlyLooks = (): boolean => isLookingAround(call.command ?? '')
  // A search that finds nothing ends with 1, and is no failure.
  const failed =
    exitCode === null
      ? looksLikeFailure(output) && !onlyLooks()
      : exitCode !== 0 && !(exitCode === 1 && !output.trim() && onlyLooks())
  if (!failed) return { call, result: 'worked', output }
  return { call, result: 'failed', output: exitCode ? `Exit code ${exitCode}\n${output}` : output }
}
