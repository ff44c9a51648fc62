import { inList } from '@/hooks-client/store/db/json'
import type { Store } from '@/hooks-client/store/store'
import { purgedRefusal } from '@/lib/domain/learning/purged'

export function isPurged({ db }: Store, fingerprints: string[]): boolean {
  const list = JSON.stringify(fingerprints)
  return db.get(`SELECT 1 FROM purged WHERE ${inList('fingerprint')}`, list) !== undefined
}

export function refusePurged(store: Store, fingerprints: string[]): void {
  if (isPurged(store, fingerprints)) throw purgedRefusal()
}

export function purgedFingerprints({ db }: Store): Set<string> {
  const rows = db.all<{ fingerprint: string }>('SELECT fingerprint FROM purged')
  return new Set(rows.map(({ fingerprint }) => fingerprint))
}
