// A restore that does not bring back what was purged since the backup.
import { CONSOLE } from '@/lib/server/access/actor'
import { insertRows } from '@/lib/server/db/bulk'
import { connect } from '@/lib/server/db/connection'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { openDatabase } from '@/lib/server/db/database'
import { isDamaged } from '@/lib/server/db/faults'
import { isMissing, type DatabaseLocation } from '@/lib/server/db/location'
import { restoreBackup } from '@/lib/server/db/restore'
import { contextOn } from '@/lib/server/runtime/server-context'
import { touch } from '@/lib/server/storage/feed'
import { loadLearnings } from '@/lib/server/storage/read'
import { eraseLearnings } from './purge'

type Tombstone = { key: string; learningId: string }

/** `purged` counts the backup's learnings that stay out, and is null if there was no data to tell. */
export async function restoreTeam(location: DatabaseLocation, path: string) {
  let purged = null as number | null
  // In the prepared copy, so that no running server hands the text out even for a moment.
  const previous = await restoreBackup(location, path, async (copy) => {
    const tombstones = await tombstonesIn(location)
    if (!tombstones) return
    const database = await openDatabase(copy)
    purged = await inTransaction(contextOn(database), (ctx) => purgeAgain(ctx, tombstones)).finally(
      () => database.close(),
    )
  })
  return { previous, purged }
}

/** In plain SQL, since this data may be a newer version's. */
async function tombstonesIn(location: DatabaseLocation): Promise<Tombstone[] | null> {
  if (isMissing(location)) return null
  let client
  try {
    client = connect(location)
    // A server with no people was only just started on a new machine, and knows of no purges.
    const people = await client.execute('SELECT 1 FROM Person LIMIT 1')
    if (people.rows.length === 0) return null
    const { rows } = await client.execute('SELECT key, learningId FROM Tombstone')
    return rows.map((row) => ({ key: String(row.key), learningId: String(row.learningId) }))
  } catch (error) {
    if (isDamaged(error) || /no such table/.test(String(error))) return null
    throw error
  } finally {
    client?.close()
  }
}

async function purgeAgain(ctx: Context, tombstones: Tombstone[]): Promise<number> {
  const ids = [...new Set(tombstones.map(({ learningId }) => learningId))]
  const back = await loadLearnings(ctx, ids)
  if (back.length > 0) await eraseLearnings(ctx, CONSOLE, back)
  // Keep purges of learnings newer than the backup too, since an offline laptop may still hold
  // them.
  await insertRows(ctx, 'Tombstone', tombstones, 'ON CONFLICT DO NOTHING')
  await touch(
    ctx,
    ids.map((key) => ({ kind: 'learning', key, project: null })),
  )
  return back.length
}
