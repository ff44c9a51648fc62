import type { Database } from '@/hooks-client/store/db/database'
import { addHistory, clearTimeline } from '@/hooks-client/store/learnings/history'
import { isPurged } from '@/hooks-client/store/learnings/purged'
import { storedById, storedBySlug, type Stored } from '@/hooks-client/store/learnings/rows'
import { setShared } from '@/hooks-client/store/learnings/sharing'
import {
  deleteDamagedRow,
  deleteRow,
  insertRow,
  setMuted,
  updateRow,
} from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { linkOf } from '@/hooks-client/store/sync/links'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { unsentChanges } from '@/hooks-client/store/sync/queue'
import { resendWaiting } from '@/hooks-client/store/sync/queue-updates'
import { confirmLearning } from '@/hooks-client/store/sync/unconfirmed'
import { sameContent } from '@/lib/domain/content/identity'
import { slugChoices } from '@/lib/domain/content/slug'
import { foldChanges } from '@/lib/domain/learning/changes'
import type { Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import type { RowOf } from '@/lib/protocol/rows'
import { replaceCopies } from './copies'
import { offerTextBack } from './recovery'
import { isOwn } from './withheld'

/** Takes the server's learning, and shows this laptop's unsent changes on top. */
export function receiveLearning(store: Store, row: RowOf<'learning'>): void {
  const { db } = store
  const { id } = row.learning
  if (isPurged(store, [id]))
    return addNotice(store, { key: `back ${id}` }, (words) => words.purgedIsBack(id))
  const held = storedById(db, id)
  if (linkOf(db, scopeOf(row.learning)) === null && !(held && isOwn(store, held))) {
    // It was moved to a project that is not linked here.
    if (held?.shared) deleteRow(db, held)
    return
  }
  const copies = replaceCopies(store, row.learning)
  const doubted = confirmLearning(db, id)
  if (held && (doubted || !held.shared)) offerTextBack(store, held.learning, row)
  resendWaiting(db, id)

  const { learning, steps } = foldChanges(row.learning, unsentChanges(db, id))
  freeSlug(db, learning)
  if (held) update(db, held, learning)
  else insert(store, learning, copies)
  addHistory(db, id, { revisions: row.revisions, steps: [...row.steps, ...steps] })
}

/** The server's slug wins: a learning that has it only on this laptop takes another. */
function freeSlug(db: Database, { id, slug }: Learning): void {
  const holder = storedBySlug(db, slug)
  if (!holder || holder.learning.id === id) return
  const [, other = holder.learning.id] = slugChoices(slug, holder.learning.id)
  updateRow(db, holder, { ...holder.learning, slug: other })
}

function insert(store: Store, learning: Learning, copies: Stored[]): void {
  const { db } = store
  // The server's row also mends one that has become unreadable here.
  deleteDamagedRow(db, learning.id)
  const madeIn = copies.find((copy) => isOwn(store, copy))?.madeIn ?? null
  const stored = insertRow(db, learning, { madeIn, shared: true })
  if (copies.some(({ muted }) => muted)) setMuted(db, stored, true)
}

function update(db: Database, held: Stored, learning: Learning): void {
  const old = held.learning
  // The very same object spares the indexes their work.
  const content = sameContent(old.content, learning.content) ? old.content : learning.content
  const local = old.conflictsWith.filter((id) => storedById(db, id)?.shared === false)
  const conflictsWith = [...new Set([...learning.conflictsWith, ...local])]
  updateRow(db, held, { ...learning, content, conflictsWith })
  if (!held.shared) setShared(db, learning.id, true)
  clearTimeline(db, learning.id)
}
