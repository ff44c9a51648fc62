// Lehrgeld's part of a host's file, as pure changes to that file's text.
import { editedJson, isObject, unreadable, type Json } from '@/hooks-client/plugin/json-file'

export interface Entry {
  file: string
  /** The text with Lehrgeld's part as it should be. It is unchanged if that is so already. */
  added(text: string | null): string
  /** The text without Lehrgeld's part; `null` if the file is Lehrgeld's alone. */
  removed(text: string): string | null
}

export function ownFile(file: string, content: string | object): Entry {
  const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`
  return { file, added: () => text, removed: () => null }
}

/** A server under `mcpServers`. What the user has added to its entry stays. */
export function mcpServerIn(file: string, name: string, server: Json): Entry {
  return {
    file,
    added: (text) =>
      editedJson(file, text, (settings) => {
        const servers = objectAt(file, settings, 'mcpServers')
        Object.assign(objectAt(file, servers, name), server)
      }),
    removed: (text) =>
      editedJson(file, text, ({ mcpServers }) => isObject(mcpServers) && delete mcpServers[name]),
  }
}

/** One item in each event's list under `hooks`. `beside` are fields that the file must also have. */
export function hooksIn(
  file: string,
  hooks: Record<string, Json>,
  isOurs: (item: unknown) => boolean,
  beside: Json = {},
): Entry {
  return {
    file,
    added: (text) =>
      editedJson(file, text, (settings) => {
        for (const [key, value] of Object.entries(beside)) settings[key] ??= value
        const events = objectAt(file, settings, 'hooks')
        for (const [event, item] of Object.entries(hooks)) {
          const items = (events[event] ??= [])
          if (!Array.isArray(items)) throw unreadable(file, `"hooks.${event}" is not a list`)
          // Codex keeps the user's trust by position, so no item may move.
          const at = items.findIndex(isOurs)
          items[at < 0 ? items.length : at] = item
        }
      }),
    removed: (text) =>
      editedJson(file, text, ({ hooks: events }) => {
        if (!isObject(events)) return
        for (const [event, items] of Object.entries(events)) {
          if (!Array.isArray(items) || !items.some(isOurs)) continue
          if (items.every(isOurs)) delete events[event]
          else events[event] = items.filter((item) => !isOurs(item))
        }
      }),
  }
}

function objectAt(file: string, parent: Json, key: string): Json {
  const value = (parent[key] ??= {})
  if (!isObject(value)) throw unreadable(file, `"${key}" is not an object`)
  return value
}
