// Small values that need no table of their own. An entry with an id holds one value for each id.
import type { Declined } from '@/lib/domain/effect/findings'
import type { Limits } from '@/lib/domain/refinement/limits'
import type { Database } from './database'
import type { SessionTotals, SyncState, TeamFileState, TidyingBatch } from './meta-values'

/** Each key is stored as it stands here, followed by the id. A released key never changes. */
export const meta = {
  indexVersion: text('indexes'),
  /** The derived tables' names, separated by spaces. */
  indexTables: text('index tables'),
  sync: json<Partial<SyncState>>('sync', {}),
  /** The sums of the sessions that are no longer kept. */
  oldSessions: json<Partial<SessionTotals>>('forgotten sessions', {}),
  /** The day on which the paths of published rules were last looked for. */
  pathsCheckedOn: text('paths checked'),
  /** The day on which a session's start last said that an upgrade is due. */
  upgradeMentionedOn: text('upgrade mentioned'),
  /** When a session's start last said what waits in the inbox. */
  inboxMentionedAt: text('inbox mentioned'),
  hostReportsBatches: mark('host reports batches'),
  /** By a notice's key. */
  told: mark('told '),
  /** By the path of another system's store. */
  importedStore: mark('taken over '),
  /** By the session's id in that system. */
  importedSession: mark('import:'),
  /** By project, skill and the correction's id. */
  importedCorrection: mark('import:correction '),
  /** By the revisions of learnings that the user wants side by side. */
  keptApart: mark('apart '),
  /** By a learning's id. */
  declinedProposals: json<Declined[]>('declined ', []),
  /** By a wording's hash: the lead that a scan made of it. */
  scannedLead: text('scanned '),
  /** By project; the team's have no id. */
  skillLimits: json<Partial<Limits>>('skill limits ', {}),
  /** By project and skill: the latest correction when the agent was asked for a draft. */
  draftRequested: text('skill draft requested '),
  /** The batch that waits for `lehrgeld tidy`, where the agent could not ask in a dialog. */
  tidyingBatch: json<TidyingBatch | null>('tidying batch', null),
  /** By a checkout's root. */
  teamFile: json<TeamFileState>('team file ', {}),
}

function text(key: string) {
  return {
    get: (db: Database, id = ''): string | null =>
      db.get<{ value: string }>('SELECT value FROM meta WHERE key = ?', key + id)?.value ?? null,
    set: (db: Database, value: string, id = ''): void =>
      void db.run('INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)', key + id, value),
  }
}

function json<Value>(key: string, empty: Value) {
  const { get, set } = text(key)
  return {
    get: (db: Database, id?: string): Value => JSON.parse(get(db, id) ?? 'null') ?? empty,
    set: (db: Database, value: Value, id?: string): void => set(db, JSON.stringify(value), id),
  }
}

function mark(key: string) {
  const { get, set } = text(key)
  return {
    has: (db: Database, id?: string): boolean => get(db, id) !== null,
    add: (db: Database, id?: string): void => set(db, 'yes', id),
  }
}
