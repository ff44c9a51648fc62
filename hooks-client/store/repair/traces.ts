// A purged secret was typed or run before it got into a learning, so this laptop may hold it elsewhere.
import type { Database } from '@/hooks-client/store/db/database'
import type { Content } from '@/lib/domain/content/content'
import { traceRemover } from '@/lib/domain/redaction/traces'

/** Where the user's and the agent's words are kept: a table and a column. */
const PLAIN = [
  ['leads', 'text'],
  ['leads', 'task'],
  ['calls', 'command'],
  ['calls', 'path'],
  ['watches', 'occasion'],
  ['overrides', 'reason'],
] as const
/** The same for JSON, with the fields that hold such words. */
const IN_JSON = [
  ['sessions', /^(?:previousPrompt|attempt|headline|steps|filesModified|summary|text)$/],
  ['skills', /^note$/],
] as const

export function removeTraces(db: Database, purged: Content[]): void {
  const clean = traceRemover(purged)
  for (const [table, column] of PLAIN) rewrite(db, table, column, clean)
  for (const [table, fields] of IN_JSON) {
    rewrite(db, table, 'data', (json) =>
      clean(json) === json ? json : inFields(json, fields, clean),
    )
  }
}

function rewrite(
  db: Database,
  table: string,
  column: string,
  change: (text: string) => string,
): void {
  const sql = `SELECT DISTINCT ${column} AS text FROM ${table} WHERE ${column} <> ''`
  for (const { text } of db.all<{ text: string }>(sql)) {
    const changed = change(text)
    if (changed !== text)
      db.run(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`, changed, text)
  }
}

function inFields(json: string, fields: RegExp, clean: (text: string) => string): string {
  const cleaned = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(cleaned)
    return typeof value === 'string' ? clean(value) : value
  }
  try {
    // A session's `run` holds word stems, in which a secret cannot be recognised.
    return JSON.stringify(JSON.parse(json), (key, value) =>
      key === 'run' ? null : fields.test(key) ? cleaned(value) : value,
    )
  } catch {
    // Damaged, and so of no use to anyone.
    return clean(json)
  }
}
