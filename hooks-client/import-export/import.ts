import { relateImported } from '@/hooks-client/learnings/relations'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { correctionImport } from '@/hooks-client/skills/evidence'
import { meta } from '@/hooks-client/store/db/meta'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { HOOKLESS, updateSession } from '@/hooks-client/store/sessions/session'
import type { Store } from '@/hooks-client/store/store'
import { archive } from '@/lib/domain/learning/decisions'
import type { Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { redact } from '@/lib/domain/redaction/redact'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import type { ImportedSession, SkipReason } from '@/lib/formats/reading'
import { followFiles, withTaken } from './follow-files'
import { importLearning, type Imported, type ImportOptions } from './import-learning'
import type { Source } from './sources'

export type RowReport = { row: number; file?: string } & (
  | (Omit<Imported, 'learning'> & { slug: string; awaitsApproval: boolean })
  | { outcome: 'refused'; cause: Sentence }
)

export interface ImportReport {
  rows: RowReport[]
  ignoredColumns: string[]
  /** How many sessions were new. */
  sessions: number
  /** New learnings that contradict another, and those that nearly repeat one. All are kept. */
  conflicting: number
  similar: number
  /** New learnings past the limit, which were compared with no other. */
  uncompared: number
  /** The parts of rule files that are no rules. */
  skipped: { file: string; row: number; reason: SkipReason; excerpt: string }[]
  /** Learnings whose rule has left its file. The team decides about a published one. */
  removed: Learning[]
}

export interface ImportRun extends ImportOptions {
  dryRun?: boolean
  /** Skipped statements to import after all, as `FILE:LINE`. */
  take?: string[]
  maxCompared?: number
  onProgress?: (done: number, total: number) => void
}

/** Comparing a learning costs more than storing it, and the store is locked meanwhile. */
const MAX_COMPARED = 5000

/** Ends the transaction of a dry run. */
class DryRunRollback extends Error {}

/** All or nothing. A row that is refused is reported, and is no failure. */
export function importSources(workspace: Workspace, given: Source[], run: ImportRun): ImportReport {
  const { store } = workspace
  const { maxCompared = MAX_COMPARED } = run
  const { sources, gone } = followFiles(workspace, withTaken(given, run.take ?? []))
  const skipped = sources.flatMap(({ ruleFile: file = '', skipped = [] }) =>
    skipped.map(({ row, reason, excerpt }) => ({ file, row, reason, excerpt })),
  )
  const report: ImportReport = {
    rows: [],
    sessions: 0,
    conflicting: 0,
    similar: 0,
    uncompared: 0,
    skipped,
    ignoredColumns: sources.flatMap((source) => source.ignoredColumns ?? []),
    removed: gone,
  }
  const [added, restored] = [new Set<string>(), new Set<string>()]
  const total = sources.reduce((sum, { rows }) => sum + rows.length, 0)
  try {
    store.db.write(() => {
      for (const { id } of gone)
        changeLearning(store, id, [archive(DECISION_REASONS.leftItsFile.en, store.clock)])
      for (const source of sources) {
        for (const { row, read } of source.rows) {
          const place = { row, ...(source.file && { file: source.file }) }
          try {
            const entry = read()
            const { learning, ...result } = importLearning(workspace, entry, source, run, added)
            if (result.outcome === 'new') added.add(learning.id)
            if (result.outcome === 'new' && entry.startingPoints !== undefined)
              restored.add(learning.id)
            report.rows.push({
              ...place,
              ...result,
              slug: learning.slug,
              awaitsApproval: learning.awaitsApproval ?? false,
            })
          } catch (error) {
            if (!isRefusal(error)) throw error
            report.rows.push({ ...place, outcome: 'refused', cause: error.sentence })
          }
          run.onProgress?.(report.rows.length, total)
        }
        for (const row of importCorrections(workspace, source)) report.rows.push(row)
        report.sessions += (source.sessions ?? []).filter((session) =>
          importSession(store, session),
        ).length
      }
      Object.assign(report, relateImported(store, [...added], restored, maxCompared))
      if (run.dryRun) throw new DryRunRollback()
    })
  } catch (error) {
    if (!(error instanceof DryRunRollback)) throw error
  }
  return report
}

function importCorrections(workspace: Workspace, { corrections = [], file }: Source): RowReport[] {
  const importing = correctionImport(workspace)
  const rows = corrections.map(({ row, skill, kind: type, ...given }): RowReport => {
    const place = { row, ...(file && { file }) }
    try {
      const outcome = importing.add(skill, { ...given, type }) ? 'new' : 'known'
      return { ...place, outcome, slug: skill, awaitsApproval: false }
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { ...place, outcome: 'refused', cause: error.sentence }
    }
  })
  importing.save()
  return rows
}

/** Old sessions are reduced to totals, so a separate mark prevents importing one twice. */
function importSession(store: Store, parsed: ImportedSession): boolean {
  const id = HOOKLESS.imported + parsed.id
  if (meta.importedSession.has(store.db, parsed.id)) return false
  meta.importedSession.add(store.db, parsed.id)
  updateSession(store, { id, project: parsed.project ?? '' }, (session) => {
    const {
      prompts,
      corrections,
      errorsMet,
      errorsResolved,
      startedAt = session.startedAt,
      endedAt = null,
    } = parsed
    Object.assign(session, { prompts, corrections, errorsMet, errorsResolved, startedAt, endedAt })
    session.seenAt = endedAt ?? startedAt
    session.fixesCaptured = parsed.captured
    session.summary = redact(
      parsed.summary ?? `${parsed.filesModified} files modified, ${parsed.toolsUsed} tool calls.`,
    )
  })
  return true
}
