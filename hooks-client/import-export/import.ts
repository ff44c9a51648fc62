import type { Workspace } from '@/hooks-client/learnings/workspace'
import { correctionImport } from '@/hooks-client/skills/evidence'
import { meta } from '@/hooks-client/store/db/meta'
import { HOOKLESS, updateSession } from '@/hooks-client/store/sessions/session'
import type { Store } from '@/hooks-client/store/store'
import { redact } from '@/lib/domain/redaction/redact'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import type { CarriedSession } from '@/lib/formats/reading'
import { importLearning, type Imported, type ImportOptions } from './import-learning'
import type { Source } from './sources'

export type RowReport = { row: number; file?: string } & (
  | { fate: Imported['fate']; slug: string; awaitsApproval: boolean }
  | { fate: 'refused'; cause: Sentence }
)

export interface ImportReport {
  rows: RowReport[]
  /** How many sessions were new. */
  sessions: number
}

export interface ImportRun extends ImportOptions {
  dryRun?: boolean
  onProgress?: (done: number, total: number) => void
}

/** Ends the transaction of a dry run. */
class Rehearsed extends Error {}

/** All or nothing. A row that is refused is reported, and is no failure. */
export function importSources(
  workspace: Workspace,
  sources: Source[],
  run: ImportRun,
): ImportReport {
  const { store } = workspace
  const report: ImportReport = { rows: [], sessions: 0 }
  const total = sources.reduce((sum, { rows }) => sum + rows.length, 0)
  try {
    store.db.write(() => {
      for (const source of sources) {
        for (const { row, read } of source.rows) {
          const place = { row, ...(source.file && { file: source.file }) }
          try {
            const { fate, learning } = importLearning(workspace, read(), source, run)
            report.rows.push({
              ...place,
              fate,
              slug: learning.slug,
              awaitsApproval: learning.awaitsApproval ?? false,
            })
          } catch (error) {
            if (!isRefusal(error)) throw error
            report.rows.push({ ...place, fate: 'refused', cause: error.sentence })
          }
          run.onProgress?.(report.rows.length, total)
        }
        for (const row of importCorrections(workspace, source)) report.rows.push(row)
        report.sessions += (source.sessions ?? []).filter((session) =>
          importSession(store, session),
        ).length
      }
      if (run.dryRun) throw new Rehearsed()
    })
  } catch (error) {
    if (!(error instanceof Rehearsed)) throw error
  }
  return report
}

function importCorrections(workspace: Workspace, { corrections = [], file }: Source): RowReport[] {
  const importing = correctionImport(workspace)
  const rows = corrections.map(({ row, skill, kind: type, ...given }): RowReport => {
    const place = { row, ...(file && { file }) }
    try {
      const fate = importing.add(skill, { ...given, type }) ? 'new' : 'known'
      return { ...place, fate, slug: skill, awaitsApproval: false }
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { ...place, fate: 'refused', cause: error.sentence }
    }
  })
  importing.save()
  return rows
}

/** Old sessions are folded into counts, so a mark of its own keeps each from being counted twice. */
function importSession(store: Store, carried: CarriedSession): boolean {
  const id = HOOKLESS.imported + carried.id
  if (meta.importedSession.has(store.db, carried.id)) return false
  meta.importedSession.add(store.db, carried.id)
  updateSession(store, { id, project: carried.project ?? '' }, (session) => {
    const {
      prompts,
      corrections,
      errorsMet,
      errorsResolved,
      startedAt = session.startedAt,
      endedAt = null,
    } = carried
    Object.assign(session, { prompts, corrections, errorsMet, errorsResolved, startedAt, endedAt })
    session.seenAt = endedAt ?? startedAt
    session.fixesCaptured = carried.captured
    session.summary = redact(
      carried.summary ??
        `${carried.filesModified} files modified, ${carried.toolsUsed} tool calls.`,
    )
  })
  return true
}
