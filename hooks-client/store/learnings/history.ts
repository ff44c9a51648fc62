import type { Database } from '@/hooks-client/store/db/database'
import { STEPS_KEPT, type Step } from '@/lib/domain/confidence/events'
import type { History } from '@/lib/domain/learning/changes'
import type { Revision } from '@/lib/domain/learning/learning'

export function historyOf(db: Database, learningId: string): History {
  const read = <Entry>(table: string): Entry[] =>
    db
      .all<{ data: string }>(
        `SELECT data FROM ${table} WHERE learning_id = ? ORDER BY rowid`,
        learningId,
      )
      .map(({ data }) => JSON.parse(data) as Entry)
  return { revisions: read<Revision>('revisions'), steps: read<Step>('steps') }
}

/** Adds what is not there yet. Every revision is kept; old steps live on in the tally alone. */
export function addHistory(
  db: Database,
  learningId: string,
  { revisions = [], steps = [] }: Partial<History>,
): void {
  const add = (table: string, entry: Revision | Step): void => {
    const sql = `INSERT OR IGNORE INTO ${table} (learning_id, id, data) VALUES (?, ?, ?)`
    db.run(sql, learningId, entry.id, JSON.stringify(entry))
  }
  for (const revision of revisions) add('revisions', revision)
  for (const step of steps) add('steps', step)
  // Asked first, since even an idle DELETE makes the full-text indexes write out what they hold.
  const beyond = 'SELECT 1 FROM steps WHERE learning_id = ? LIMIT 1 OFFSET ?'
  if (steps.length === 0 || !db.get(beyond, learningId, STEPS_KEPT)) return
  db.run(
    `DELETE FROM steps WHERE rowid IN
       (SELECT rowid FROM steps WHERE learning_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
    learningId,
    STEPS_KEPT,
  )
}

export function clearTimeline(db: Database, learningId: string): void {
  db.run('DELETE FROM steps WHERE learning_id = ?', learningId)
}
