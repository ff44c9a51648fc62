import type { Database } from '@/hooks-client/store/db/database'
import type { Content } from '@/lib/domain/content/content'
import {
  candidateProbes,
  likeliest,
  ROWS_PER_TERM,
  similarityTerms,
} from '@/lib/domain/similarity/candidates'

const MAX_CANDIDATES = 30

export const SIMILAR_SCHEMA = `CREATE VIRTUAL TABLE similar_index USING fts5(terms, content='', contentless_delete=1);`

export function indexForSimilarity(db: Database, row: number, content: Content): void {
  db.run(
    'INSERT INTO similar_index (rowid, terms) VALUES (?, ?)',
    row,
    similarityTerms(content).join(' '),
  )
}

export function dropFromSimilarity(db: Database, row: number): void {
  db.run('DELETE FROM similar_index WHERE rowid = ?', row)
}

/** The rows, of any project, that might say the same or the opposite. */
export function similarRows(db: Database, content: Content): number[] {
  const rows = candidateProbes(content).flatMap((terms) => {
    const found = db.get<{ lists: string }>(
      `SELECT json_group_array(json((SELECT json_group_array(rowid) FROM (
         SELECT rowid FROM similar_index WHERE similar_index MATCH term.value LIMIT ${ROWS_PER_TERM})))) AS lists
       FROM json_each(?) AS term`,
      JSON.stringify(terms),
    )
    return likeliest(JSON.parse(found?.lists ?? '[]') as number[][], MAX_CANDIDATES)
  })
  return [...new Set(rows)]
}
