import type { Database } from '@/hooks-client/store/db/database'
import type { Learning } from '@/lib/domain/learning/learning'
import { searchDocument } from '@/lib/domain/search/document'

/** A dropped learning's words stay in FTS5's segments until a merge, so a purge rebuilds the table. */
export const SEARCH_SCHEMA = 'CREATE VIRTUAL TABLE IF NOT EXISTS search_index USING fts5(document);'

export function indexForSearch(
  db: Database,
  row: number,
  learning: Pick<Learning, 'content' | 'slug'>,
): void {
  const document = searchDocument(learning)
  const indexed = db.get<{ document: string }>(
    'SELECT document FROM search_index WHERE rowid = ?',
    row,
  )
  if (indexed?.document === document) return
  if (indexed) dropFromSearch(db, row)
  db.run('INSERT INTO search_index (rowid, document) VALUES (?, ?)', row, document)
}

export function dropFromSearch(db: Database, row: number): void {
  db.run('DELETE FROM search_index WHERE rowid = ?', row)
}
