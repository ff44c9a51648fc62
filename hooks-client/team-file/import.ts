// Imports a checkout's team file. This happens unasked, so its learnings apply only in this
// project.
import { importLearning, type Imported } from '@/hooks-client/import-export/import-learning'
import { cameFromTeamFile } from '@/hooks-client/import-export/team-entries'
import { relateImported } from '@/hooks-client/learnings/relations'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { pause } from '@/hooks-client/machine/pause'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { learningsWithFingerprints, storedById } from '@/hooks-client/store/learnings/rows'
import { isShared } from '@/hooks-client/store/learnings/sharing'
import { updateRow } from '@/hooks-client/store/learnings/write'
import { isForceful } from '@/lib/domain/content/content'
import { archive, restore } from '@/lib/domain/learning/decisions'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { scopeOf } from '@/lib/domain/learning/scope'
import { scopesOf } from '@/lib/domain/project'
import { isRefusal } from '@/lib/domain/refusal'
import { readTeamFile, withdrawnIn } from '@/lib/formats/cortex/team-file'
import type { ImportEntry, Reading } from '@/lib/formats/reading'
import { loadTeamFile } from './file'
import { namesOfThisProject } from './names'
import { addNews, hintsNeedApproval, readingStamp, TEAM_FILE, updateState } from './state'
import { inBoth } from './words'

const BATCH = 100
const WITHDRAWN = DECISION_REASONS.withdrawn.en

interface TeamImport extends Record<Imported['outcome'], number> {
  refused: number
  /** Of the new and changed ones, those that wait for approval here, and in other projects. */
  waiting: number
  elsewhere: number
  withdrawn: number
  /** False if the time ran out first. */
  finished: boolean
}

const TURN_MS = 300

/** SQLite looks at a taken lock only every 100 ms, and would miss a shorter gap. */
const GAP_MS = 110

export function importTeamFile(workspace: Workspace, withinMs = Infinity): TeamImport {
  const until = performance.now() + withinMs
  const read = readingStamp(workspace)
  const done = {
    new: 0,
    known: 0,
    changed: 0,
    refused: 0,
    waiting: 0,
    elsewhere: 0,
    withdrawn: 0,
    finished: true,
  }
  const file = loadTeamFile(workspace)
  if (file) {
    const { db } = workspace.store
    const reading = readTeamFile(file)
    const names = namesOfThisProject(workspace, file.learnings)
    done.withdrawn = db.write(() => withdraw(workspace, withdrawnIn(file)))
    const giveWay = takingTurns()
    for (let start = 0; start < reading.rows.length && done.finished; start += BATCH) {
      // With a time limit it is over before a hook would give up.
      if (withinMs === Infinity) giveWay()
      db.write(() =>
        importRows(
          workspace,
          { ...reading, rows: reading.rows.slice(start, start + BATCH) },
          names,
          done,
        ),
      )
      done.finished = start + BATCH >= reading.rows.length || performance.now() < until
    }
    tell(workspace, done)
  }
  if (done.finished) updateState(workspace, { read })
  return done
}

function importRows(
  workspace: Workspace,
  reading: Reading,
  names: Set<string>,
  done: TeamImport,
): void {
  const holdBack = hintsNeedApproval(workspace)
  const added: string[] = []
  for (const { read } of reading.rows) {
    try {
      const parsed = read()
      const isHere = !parsed.project || names.has(parsed.project.toLowerCase())
      const { outcome, learning } = isHere
        ? importHere(workspace, parsed, reading, holdBack)
        : importLearning(workspace, parsed, { ...reading, updates: 'nothing' }, { holdBack: true })
      done[outcome]++
      if (outcome === 'new') added.push(learning.id)
      if (outcome !== 'known' && learning.awaitsApproval) done[isHere ? 'waiting' : 'elsewhere']++
    } catch (error) {
      if (!isRefusal(error)) throw error
      done.refused++
    }
  }
  relateImported(workspace.store, added)
}

function importHere(
  workspace: Workspace,
  parsed: ImportEntry,
  reading: Reading,
  holdBack: boolean,
): Imported {
  const { store, checkout } = workspace
  const known = knownHere(workspace, parsed.fingerprint ? [parsed.fingerprint] : [])
  for (const { id, end } of known) {
    if (end?.status === 'archived' && end.reason === WITHDRAWN)
      changeLearning(store, id, [restore(store.clock)])
  }
  // One repository's file rewords neither what all projects use nor what the server keeps.
  const isOutOfReach = known.some(({ id, project }) => project === null || isShared(store.db, id))
  const imported = importLearning(
    workspace,
    { ...parsed, project: checkout.project.name },
    isOutOfReach ? { ...reading, updates: 'nothing' } : reading,
    { holdBack },
  )
  if (imported.outcome === 'known' && !holdBack) release(workspace, imported.learning)
  return imported
}

/**
 * Releases a hint that no longer needs approval, because the policy changed or it now came from its
 * own project's file.
 */
function release({ store: { db } }: Workspace, { awaitsApproval, ...learning }: Learning): void {
  const isFree =
    cameFromTeamFile(learning) && learning.verdict === 'pending' && !isForceful(learning.content)
  const stored = awaitsApproval && isFree && storedById(db, learning.id)
  if (stored) updateRow(db, stored, learning)
}

/** An entry that is merely missing stays: an older branch lacks many. */
function withdraw(workspace: Workspace, fingerprints: string[]): number {
  const { store } = workspace
  const copies = knownHere(workspace, fingerprints).filter(
    (learning) =>
      cameFromTeamFile(learning) &&
      isActive(learning) &&
      learning.project !== null &&
      !isShared(store.db, learning.id),
  )
  for (const { id } of copies) changeLearning(store, id, [archive(WITHDRAWN, store.clock)])
  return copies.length
}

function knownHere({ store, checkout }: Workspace, fingerprints: string[]): Learning[] {
  const scopes = scopesOf(checkout.project)
  return learningsWithFingerprints(store.db, fingerprints).filter((learning) =>
    scopes.includes(scopeOf(learning)),
  )
}

function tell(workspace: Workspace, done: TeamImport): void {
  for (const what of ['waiting', 'elsewhere', 'withdrawn', 'refused'] as const) {
    if (done[what] > 0)
      addNews(
        workspace,
        inBoth((words) => words.news[what](done[what], TEAM_FILE)),
      )
  }
}

/** For long work in many transactions: call the result between them, and waiting hooks get in. */
export function takingTurns(): () => void {
  let since = performance.now()
  return () => {
    if (performance.now() - since < TURN_MS) return
    pause(GAP_MS)
    since = performance.now()
  }
}
