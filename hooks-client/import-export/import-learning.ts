// One row of a file meets the store.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { addHistory, historyOf } from '@/hooks-client/store/learnings/history'
import { refusePurged } from '@/hooks-client/store/learnings/purged'
import { learningsWithFingerprints, storedById } from '@/hooks-client/store/learnings/rows'
import { updateRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { isForceful } from '@/lib/domain/content/content'
import { applyChanges, stepOf, type Change } from '@/lib/domain/learning/changes'
import { approveAsAuthor } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { fingerprintsOf, isActive, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { arrive, fateOf, sameLearning } from '@/lib/formats/import/row'
import type { Exported } from '@/lib/formats/lehrgeld/json'
import type { Carried, Reading } from '@/lib/formats/reading'

export interface ImportOptions {
  /** The user approves what the file brings. */
  approve?: boolean
  /** Even its hints wait for approval. */
  holdBack?: boolean
}

export interface Imported {
  fate: 'new' | 'known' | 'changed'
  learning: Learning
}

/** Refuses before it writes anything. */
export function importLearning(
  { store, checkout }: Workspace,
  carried: Carried,
  reading: Reading,
  options: ImportOptions,
): Imported {
  const arriving = arrive(carried, reading.format, checkout.project.name, store.clock)
  const { learning } = arriving
  refusePurged(store, fingerprintsOf(learning))
  const sameId = carried.id ? storedById(store.db, carried.id)?.learning : undefined
  const candidates = sameId
    ? [sameId]
    : learningsWithFingerprints(store.db, fingerprintsOf(learning))
  const known = sameLearning(learning, candidates)
  if (known) return update(store, arriving, known, reading, options)

  const waits =
    isActive(learning) && (isForceful(learning.content) || carried.unreviewed || options.holdBack)
  // Only our own export is trusted to say that someone here approved it before.
  const verdict =
    waits && reading.format !== 'lehrgeld' && learning.verdict === 'approved'
      ? 'pending'
      : learning.verdict
  const added: Learning = { ...learning, verdict, ...(waits && { awaitsApproval: true }) }
  const recurrences = isActive(added)
    ? candidates.filter((other) => isActive(other) && other.project !== added.project)
    : []
  for (const other of recurrences)
    changeLearning(store, other.id, [happened('recurred', store.clock)])
  const changes = [
    ...(recurrences.length ? [happened('recurred', store.clock)] : []),
    ...approval(store, added, options),
  ]
  return {
    fate: 'new',
    learning: storeChanged(store, { ...arriving, learning: added }, changes, checkout.project.name),
  }
}

/** In one write, which halves the time of a large import. */
function storeChanged(
  store: Store,
  { learning, revisions, steps }: Exported,
  changes: Change[],
  madeIn: string,
): Learning {
  const timeline = [...steps]
  const changed = changes.reduce((before, change) => {
    const after = applyChanges(before, [change])
    timeline.push(...[stepOf(change, before, after) ?? []].flat())
    return after
  }, learning)
  return storeLearning(store, changed, { revisions, steps: timeline }, madeIn)
}

function update(
  store: Store,
  arriving: Exported,
  known: Learning,
  reading: Reading,
  options: ImportOptions,
): Imported {
  const { db, clock } = store
  const outcome = fateOf(arriving, known, historyOf(db, known.id).revisions, reading.updates, clock)
  if (outcome.fate === 'changed' && outcome.aside)
    addHistory(db, known.id, { revisions: [outcome.aside] })
  const next = applyChanges(known, outcome.changes)
  const stored = storedById(db, known.id)
  if (stored && next.revisionId !== known.revisionId) {
    // An approval was for the text that the person saw. What the team holds changes only by review.
    const waits = isForceful(next.content) || options.holdBack
    if (stored.shared && (waits || isForceful(known.content)))
      return { fate: 'known', learning: known }
    if (waits) updateRow(db, stored, { ...known, awaitsApproval: true })
  }
  const changed = outcome.changes.length ? changeLearning(store, known.id, outcome.changes) : known
  const approvals = approval(store, changed, options)
  return {
    fate: outcome.fate,
    learning: approvals.length ? changeLearning(store, known.id, approvals) : changed,
  }
}

/** What was rejected or has ended stays so. */
function approval({ clock }: Store, learning: Learning, { approve }: ImportOptions): Change[] {
  const open = isActive(learning) && learning.verdict !== 'rejected' && !isApproved(learning)
  return approve && open ? approveAsAuthor(learning, clock) : []
}
