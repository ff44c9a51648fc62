// The calls that agents made on this machine lately: commands and paths, never text or output.
import type { Store } from '@/hooks-client/store/store'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { addDays } from '@/lib/domain/time'
import type { ToolCall } from '@/lib/domain/triggers/match'

export const HISTORY_KEPT = { calls: 5000, days: 30, characters: 500 }
const PRUNED_EVERY = 100

export interface PastCall extends Pick<ToolCall, 'tool' | 'command' | 'path'> {
  at: string
}

/** The command or path as it may be stored. A here-document's body is a file's text, and is left out. */
export function storable({ command, projectPath, path }: ToolCall): string {
  const line = command
    ?.slice(0, HISTORY_KEPT.characters * 10)
    .replace(/(<<-? ?['"]?\w.*)\n[^]*/, '$1')
  return excerpt(line ?? projectPath ?? path ?? '', HISTORY_KEPT.characters)
}

export function addCall({ db, clock }: Store, project: string, call: ToolCall): void {
  const text = storable(call) || null
  const isCommand = call.command !== undefined
  const { rowId } = db.run(
    'INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?)',
    project,
    call.tool,
    isCommand ? text : null,
    isCommand ? null : text,
    clock.now().toISOString(),
  )
  if (rowId % PRUNED_EVERY === 0) {
    db.run('DELETE FROM calls WHERE id <= ?', rowId - HISTORY_KEPT.calls + PRUNED_EVERY)
  }
}

/** Latest first, from the projects that `wanted` accepts. */
export function pastCalls(
  store: Store,
  wanted: (project: string) => boolean,
  limit = HISTORY_KEPT.calls,
): PastCall[] {
  type Row = Record<'project' | 'tool' | 'at', string> & Record<'command' | 'path', string | null>
  const rows = store.db.all<Row>(
    'SELECT project, tool, command, path, at FROM calls WHERE at >= ? ORDER BY id DESC LIMIT ?',
    oldestKept(store),
    limit,
  )
  const projects = [...new Set(rows.map(({ project }) => project))].filter(wanted)
  return rows
    .filter(({ project }) => projects.includes(project))
    .map(({ tool, command, path, at }) => ({
      tool,
      command: command ?? undefined,
      path: path ?? undefined,
      at,
    }))
}

/** Calls and watches are in the order of their time, so the first of each tells whether any is due. */
export function forgetOldCalls(store: Store): void {
  const { db } = store
  const oldest = oldestKept(store)
  for (const table of ['calls', 'watches']) {
    const first = db.get<{ at: string }>(`SELECT at FROM ${table} ORDER BY id LIMIT 1`)
    if (first && first.at < oldest)
      db.write(() => db.run(`DELETE FROM ${table} WHERE at < ?`, oldest))
  }
}

function oldestKept({ clock }: Store): string {
  return addDays(clock.now().toISOString(), -HISTORY_KEPT.days)
}
