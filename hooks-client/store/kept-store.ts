import { statSync } from 'node:fs'
import { openStore, storeFile, type Store, type StoreOptions } from './store'

/**
 * A store that stays open between calls, and follows its file when that is deleted or replaced.
 * Closing after each call would pile up files, which libSQL holds until a garbage collection.
 */
export function keptStore(options: StoreOptions = {}): (path?: string) => Store {
  let kept: { store: Store; identity: string } | undefined
  return (path = storeFile()) => {
    if (kept && kept.identity !== identityOf(path)) {
      const { db } = kept.store
      kept = undefined
      // Otherwise the old file's write-ahead log would be replayed into the new file.
      db.emptyLog()
      db.close()
    }
    kept ??= { store: openStore({ ...options, path }), identity: identityOf(path) }
    return kept.store
  }
}

function identityOf(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false, bigint: true })
  return file ? `${file.dev} ${file.ino}` : 'none'
}
