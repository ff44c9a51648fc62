import type { Database } from '@/hooks-client/store/db/database'
import { meta } from '@/hooks-client/store/db/meta'
import type { SyncState } from '@/hooks-client/store/db/meta-values'

const NEVER: SyncState = {
  account: null,
  triedEnvironment: null,
  cursor: null,
  protocol: 1,
  publish: null,
  serverVersion: null,
  access: 'write',
  inbox: null,
  projectsStamp: null,
  isLinkDue: false,
  lastSync: null,
  failure: null,
  started: null,
  scrub: null,
}

export function readSyncState(db: Database): SyncState {
  return { ...NEVER, ...meta.sync.get(db) }
}

export function updateSyncState(db: Database, changes: Partial<SyncState>): void {
  db.write(() => meta.sync.set(db, { ...readSyncState(db), ...changes }))
}
