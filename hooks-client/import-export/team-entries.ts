// What this machine puts into a checkout's team file.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { purgedFingerprints } from '@/hooks-client/store/learnings/purged'
import { isLinked } from '@/hooks-client/store/sync/links'
import { fingerprintsOf, isActive, STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { isShareable } from '@/lib/domain/learning/reach'
import { scopesOf } from '@/lib/domain/project'
import { isRefusal } from '@/lib/domain/refusal'
import {
  fingerprintOfEntry,
  teamEntry,
  toTeamEntry,
  withEntries,
  withWithdrawn,
  type TeamFile,
} from '@/lib/formats/cortex/team-file'
import { decideImport, normalizeImportRow } from '@/lib/formats/import/row'

/** In a linked project, only what the team has published. */
export function passedOn({ store, checkout }: Workspace, learnings: Learning[]): Learning[] {
  const linked = isLinked(store.db, checkout.project.name)
  return learnings.filter(
    (learning) => isShareable(learning) && (!linked || learning.audience === 'team'),
  )
}

/** The `origin.source` of what a pack brought. */
export const FROM_PACK = 'import:pack'

export function cameFromTeamFile({ origin }: Pick<Learning, 'origin'>): boolean {
  return origin.source === 'import:team-file'
}

/** Learnings from a team file or a pack belong to someone else, and are not exported again. */
export function isOwn(learning: Learning): boolean {
  return !cameFromTeamFile(learning) && learning.origin.source !== FROM_PACK
}

/**
 * The file with our learnings added, reworded or withdrawn. Teammates' entries are theirs to change,
 * and an entry's counts stay as they were shared, so that the file changes only when a rule does.
 */
export function updatedTeamFile(
  workspace: Workspace,
  file: TeamFile,
  sharedBy: string | null,
): TeamFile {
  const { store, checkout } = workspace
  const own = listLearnings(store, {
    scopes: scopesOf(checkout.project),
    statuses: STATUSES,
  }).filter(isOwn)
  // A global rule shares its fingerprint with the copy that it replaced. The global rule must win
  // the look-up.
  const byFingerprint = new Map(
    [...own, ...own.filter(isActive)].map((learning) => [learning.fingerprint, learning]),
  )
  const purged = purgedFingerprints(store)
  const learnings = file.learnings.flatMap((entry) => {
    const learning = byFingerprint.get(fingerprintOfEntry(entry))
    if (purged.has(fingerprintOfEntry(entry))) return []
    if (!learning) return [entry]
    if (learning.end || learning.verdict === 'rejected')
      return isOursToWithdraw(entry, learning, sharedBy) ? [] : [entry]
    return [passedOn(workspace, [learning]).length ? reworded(workspace, entry, learning) : entry]
  })
  const present = new Set(learnings.map(fingerprintOfEntry))
  const missing = passedOn(workspace, own).filter(
    (learning) => !fingerprintsOf(learning).some((each) => present.has(each)),
  )
  const added = missing.map((learning) => toTeamEntry(learning, sharedBy))
  const gone = file.learnings.map(fingerprintOfEntry).filter((each) => !present.has(each))
  return withWithdrawn(withEntries({ ...file, learnings }, added), gone)
}

/** Two people can hold the same learning. One of them rejecting it must not remove it for the team. */
function isOursToWithdraw(entry: unknown, learning: Learning, sharedBy: string | null): boolean {
  const { shared_by, shared_at } = entry as Record<string, unknown>
  return learning.audience === 'team' || shared_at === learning.createdAt || shared_by === sharedBy
}

/** Only an entry that holds one of our earlier wordings; someone else's edit is not overwritten. */
function reworded({ store }: Workspace, entry: unknown, learning: Learning): unknown {
  const { revisions } = historyOf(store.db, learning.id)
  if (revisions.length < 2) return entry
  try {
    const incoming = normalizeImportRow(
      teamEntry(entry),
      'team-file',
      learning.project,
      store.clock,
    )
    if (decideImport(incoming, learning, revisions, 'texts', store.clock).outcome !== 'known')
      return entry
  } catch (error) {
    if (isRefusal(error)) return entry
    throw error
  }
  const { confidence, shared_by, shared_at, times_applied } = entry as Record<string, unknown>
  return { ...toTeamEntry(learning, null), confidence, shared_by, shared_at, times_applied }
}
