import {
  importSources,
  type ImportReport,
  type ImportRun,
} from '@/hooks-client/import-export/import'
import { FROM_PACK } from '@/hooks-client/import-export/team-entries'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { learningsWithFingerprints } from '@/hooks-client/store/learnings/rows'
import { fingerprintOf } from '@/lib/domain/content/identity'
import { cleanContent } from '@/lib/domain/learning/clean'
import { STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { projectNamed } from '@/lib/domain/project'
import { redact } from '@/lib/domain/redaction/redact'
import { isRefusal } from '@/lib/domain/refusal'
import { rowsOf, type ImportEntry, type Reading, type Row } from '@/lib/formats/reading'
import { inPack, readPack } from './source'
import { STARTER, starterPack } from './starter/pack'

export async function fetchPack(workspace: Workspace, pack: string): Promise<Reading[]> {
  if (pack !== STARTER) return inPack(pack, (folder) => readPack(workspace, folder))
  return [{ format: 'lehrgeld', updates: 'all', rows: rowsOf(starterPack(), (parsed) => parsed) }]
}

/** Brings what is new in a pack, and its rewordings of what nobody has edited here. All or nothing. */
export function importPack(
  workspace: Workspace,
  pack: string,
  readings: Reading[],
  run: ImportRun,
): ImportReport {
  const sources = readings.flatMap(({ format, updates, rows }) => {
    const live = rows
      .filter(isLive)
      .map((row) => ({ ...row, read: () => asFromPack(workspace, pack, row.read()) }))
    // A pack rewords only what it brought itself.
    const foreign = new Set(live.filter((row) => isSomeoneElses(workspace, pack, row)))
    return [
      { format, updates, rows: live.filter((row) => !foreign.has(row)) },
      { format, updates: 'nothing' as const, rows: [...foreign] },
    ]
  })
  // Record no project of origin, or a linked project would send the whole pack to its team.
  const nowhere = { ...workspace.checkout, project: projectNamed('') }
  return importSources({ store: workspace.store, checkout: nowhere }, sources, run)
}

export function cameFromPack({ origin }: Learning, pack: string): boolean {
  return origin.source === FROM_PACK && origin.detail === redact(pack)
}

/** Takes only the text from a pack, not its ids, counts or approvals. */
function asFromPack({ store }: Workspace, pack: string, parsed: ImportEntry): ImportEntry {
  const { content, slug, aliases, points, author, project = null } = parsed
  const earlier = listLearnings(store, { slug: slug ?? '', statuses: STATUSES }).find((each) =>
    cameFromPack(each, pack),
  )
  return {
    ...{ content, slug, aliases, points, author, project },
    fingerprint: parsed.fingerprint ?? earlier?.fingerprint ?? fingerprintOf(cleanContent(content)),
    verdict: pack === STARTER ? parsed.verdict : 'pending',
    source: FROM_PACK,
    detail: pack,
  }
}

function isLive(row: Row): boolean {
  const parsed = readable(row)
  return !parsed?.end && parsed?.verdict !== 'rejected'
}

function isSomeoneElses({ store }: Workspace, pack: string, row: Row): boolean {
  const { fingerprint = '', aliases = [] } = readable(row) ?? {}
  const known = learningsWithFingerprints(store.db, [fingerprint, ...aliases])
  return known.some((learning) => !cameFromPack(learning, pack))
}

/** The import reports a row that cannot be read. */
export function readable(row: Row): ImportEntry | null {
  try {
    return row.read()
  } catch (error) {
    if (isRefusal(error)) return null
    throw error
  }
}
