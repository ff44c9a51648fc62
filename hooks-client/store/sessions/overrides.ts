// The user's leave for one call that a guard would stop.
import type { Store } from '@/hooks-client/store/store'
import type { Learning } from '@/lib/domain/learning/learning'

/** One that is not used soon lapses, or it would let some later, unrelated call through. */
export const OVERRIDE_MINUTES = 30

/** Granting it twice still lets only one call through. The caller has redacted the reason. */
export function addOverride({ db, clock }: Store, learning: Learning, reason: string): void {
  db.write(() => {
    db.run('DELETE FROM overrides WHERE learning_id = ? AND used_at IS NULL', learning.id)
    const now = clock.now().toISOString()
    db.run('INSERT INTO overrides VALUES (NULL, ?, ?, ?, NULL)', learning.id, reason, now)
  })
}

export function hasOverride({ db, clock }: Store, learning: Learning): boolean {
  const since = new Date(clock.now().getTime() - OVERRIDE_MINUTES * 60_000).toISOString()
  const sql = 'SELECT 1 FROM overrides WHERE learning_id = ? AND used_at IS NULL AND granted_at > ?'
  return db.get(sql, learning.id, since) !== undefined
}

export function useOverride({ db, clock }: Store, learning: Learning): void {
  const sql = 'UPDATE overrides SET used_at = ? WHERE learning_id = ? AND used_at IS NULL'
  db.run(sql, clock.now().toISOString(), learning.id)
}
