// One row of a file meets the store.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { addHistory, historyOf } from '@/hooks-client/store/learnings/history'
import { refusePurged } from '@/hooks-client/store/learnings/purged'
import { learningsWithFingerprints, storedById } from '@/hooks-client/store/learnings/rows'
import { updateRow } from '@/hooks-client/store/learnings/write'
import type { Store } from '@/hooks-client/store/store'
import { isForceful } from '@/lib/domain/content/content'
import { applyChanges, foldChanges, type Change } from '@/lib/domain/learning/changes'
import { approveAsAuthor } from '@/lib/domain/learning/decisions'
import { fingerprintsOf, isActive, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { bareScope, bareScopesOf } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import { editsOf, type Edit } from '@/lib/formats/import/edits'
import {
  decideImport,
  normalizeImportRow,
  sameLearning,
  type ImportRow,
} from '@/lib/formats/import/row'
import type { ImportEntry, Reading } from '@/lib/formats/reading'

export interface ImportOptions {
  /** The user approves what the file brings. */
  approve?: boolean
  /** Even its hints wait for approval. */
  holdBack?: boolean
}

export interface Imported {
  outcome: 'new' | 'known' | 'changed'
  learning: Learning
  /** What a changed row changed. */
  edits?: Edit[]
  /** The learning was edited here too, so the row's text only joined its revisions. */
  isSetAside?: boolean
}

/** Refuses before it writes anything. `added` are the ids that this import has brought so far. */
export function importLearning(
  { store, checkout }: Workspace,
  parsed: ImportEntry,
  reading: Reading,
  options: ImportOptions,
  added: ReadonlySet<string> = new Set(),
): Imported {
  // Other tools know this project by its folder alone. Our own export comes back as it was.
  const isOurs =
    reading.format !== 'lehrgeld' &&
    parsed.project &&
    bareScopesOf(checkout.project).includes(bareScope(parsed.project))
  const entry = isOurs ? { ...parsed, project: checkout.project.name } : parsed
  const incoming = normalizeImportRow(entry, reading.format, checkout.project.name, store.clock)
  const { learning } = incoming
  refusePurged(store, fingerprintsOf(learning))
  const sameId = parsed.id ? storedById(store.db, parsed.id)?.learning : undefined
  const candidates = sameId
    ? [sameId]
    : learningsWithFingerprints(store.db, fingerprintsOf(learning))
  const known = sameLearning(incoming, candidates, (id) => added.has(id))
  if (known) return update(store, incoming, known, reading, options)

  const waits =
    isActive(learning) && (isForceful(learning.content) || parsed.unreviewed || options.holdBack)
  // Only our own export is trusted to say that someone here approved it before.
  const verdict =
    waits && reading.format !== 'lehrgeld' && learning.verdict === 'approved'
      ? 'pending'
      : learning.verdict
  const fresh: Learning = { ...learning, verdict, ...(waits && { awaitsApproval: true }) }
  // One write in place of two halves the time of a large import.
  const approved = foldChanges(fresh, approval(store, fresh, options))
  const history = { revisions: incoming.revisions, steps: [...incoming.steps, ...approved.steps] }
  return {
    outcome: 'new',
    learning: storeLearning(store, approved.learning, history, checkout.project.name),
  }
}

function update(
  store: Store,
  incoming: ImportRow,
  known: Learning,
  reading: Reading,
  options: ImportOptions,
): Imported {
  const { db, clock } = store
  const result = decideImport(
    incoming,
    known,
    historyOf(db, known.id).revisions,
    reading.updates,
    clock,
  )
  if (incoming.cells) refuseOutOfReach(store, known, result.changes, options)
  if (result.outcome === 'changed' && result.keptRevision)
    addHistory(db, known.id, { revisions: [result.keptRevision] })
  const next = applyChanges(known, result.changes)
  const stored = storedById(db, known.id)
  if (stored && next.revisionId !== known.revisionId) {
    // An approval was for the text that the person saw. What the team holds changes only by review.
    const waits = isForceful(next.content) || options.holdBack
    // The server makes a proposal of a rule file's new words, so these are sent in any case.
    const isFollowed = reading.updates === 'source' && known.audience === 'team'
    if (stored.shared && !isFollowed && (waits || isForceful(known.content)))
      return { outcome: 'known', learning: known }
    if (waits && !isFollowed) updateRow(db, stored, { ...known, awaitsApproval: true })
  }
  const changed = result.changes.length ? changeLearning(store, known.id, result.changes) : known
  const approvals = approval(store, changed, options)
  return {
    outcome: result.outcome,
    learning: approvals.length ? changeLearning(store, known.id, approvals) : changed,
    edits: editsOf(known, result),
    isSetAside: result.outcome === 'changed' && result.keptRevision !== undefined,
  }
}

/** Someone typed a spreadsheet's edit, so they are told if it cannot be taken. */
function refuseOutOfReach(
  { db }: Store,
  known: Learning,
  changes: Change[],
  { approve }: ImportOptions,
): void {
  const next = applyChanges(known, changes)
  const isAdjusted = next.tally.points !== known.tally.points
  const isForced = isForceful(known.content) || isForceful(next.content)
  const isReworded = next.revisionId !== known.revisionId
  if (
    (isAdjusted && known.audience === 'team') ||
    (isReworded && isForced && storedById(db, known.id)?.shared)
  ) {
    throw new Refusal('forbidden', {
      en: `The team holds ${known.slug}, and this change needs a reviewer. Upload the file in the dashboard.`,
      de: `${known.slug} liegt beim Team, und diese Änderung braucht einen Reviewer. Lade die Datei im Dashboard hoch.`,
    })
  }
  if (isAdjusted && isForced && !approve) {
    throw new Refusal('forbidden', {
      en: `A new confidence can switch ${known.slug} on or off. Import with --approve to take it.`,
      de: `Eine neue Verlässlichkeit kann ${known.slug} ein- oder ausschalten. Importiere mit --approve, um sie zu übernehmen.`,
    })
  }
}

/** What was rejected or has ended stays so. */
function approval({ clock }: Store, learning: Learning, { approve }: ImportOptions): Change[] {
  const open = isActive(learning) && learning.verdict !== 'rejected' && !isApproved(learning)
  return approve && open ? approveAsAuthor(learning, clock) : []
}
