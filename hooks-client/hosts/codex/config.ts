// Codex's config.toml. Its text is changed line by line, so that the user's comments and order stay.
import { isDeepStrictEqual } from 'node:util'
import { parse, stringify } from 'smol-toml'
import type { Entry } from '@/hooks-client/hosts/install/entries'
import { fields } from '@/hooks-client/hosts/payload'
import { readIfThere, withoutBom } from '@/hooks-client/machine/files'
import { unreadable, type Json } from '@/hooks-client/plugin/json-file'
import { PLUGIN } from '@/hooks-client/plugin/names'

const OUR_HEADER = new RegExp(String.raw`^\s*\[\s*mcp_servers\s*\.\s*["']?${PLUGIN}["']?\s*[.\]]`)

export function readToml(file: string, text = readIfThere(file)): Json {
  try {
    return parse(withoutBom(text ?? ''), { integersAsBigInt: 'asNeeded' })
  } catch (error) {
    // The lines after the first quote the file, which may hold keys.
    throw unreadable(file, (error as Error).message.split('\n', 1)[0]!)
  }
}

export function mcpServerInToml(file: string, server: Json): Entry {
  const ours = (text: string | null) => fields(fields(readToml(file, text).mcp_servers)[PLUGIN])
  const removed = (text: string): string => {
    const rest = withoutOurTables(text)
    if (Object.keys(ours(rest)).length === 0) return rest
    throw unreadable(file, `"mcp_servers.${PLUGIN}" is not a table of its own`)
  }
  return {
    file,
    removed,
    added(text) {
      const present = ours(text)
      const wanted = { ...server, ...present, command: server.command, args: server.args }
      if (text !== null && isDeepStrictEqual({ ...present }, wanted)) return text
      const rest = removed(text ?? '')
      const gap = rest === '' ? '' : rest.endsWith('\n') ? '\n' : '\n\n'
      const table = `${gap}${stringify({ mcp_servers: { [PLUGIN]: wanted } }).trim()}\n`
      const whole = rest + (rest.includes('\r\n') ? table.replaceAll('\n', '\r\n') : table)
      // This refuses a file whose servers stand in an inline table, which cannot be added to.
      readToml(file, whole)
      return whole
    },
  }
}

/** A table goes with the empty line before it. Comments after its last value belong to the next. */
function withoutOurTables(text: string): string {
  const kept: string[] = []
  let trailing: string[] = []
  let inOurs = false
  for (const line of text.split(/(?<=\n)/)) {
    const isHeader = /^\s*\[/.test(line)
    if (isHeader) inOurs = OUR_HEADER.test(line)
    if (/^\s*(?:#|$)/.test(line)) {
      trailing.push(line)
      continue
    }
    if (!inOurs) kept.push(...trailing, line)
    else if (isHeader) kept.push(...(trailing.at(-1)?.trim() ? trailing : trailing.slice(0, -1)))
    trailing = []
  }
  return [...kept, ...trailing].join('')
}
