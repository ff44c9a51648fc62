import { historyOf } from '@/hooks-client/store/learnings/history'
import type { Store } from '@/hooks-client/store/store'
import { createLearning } from '@/lib/domain/learning/create'
import { VERDICTS, type Learning, type Revision } from '@/lib/domain/learning/learning'
import { GLOBAL_SCOPE } from '@/lib/domain/project'

interface Columns {
  id: string
  scope: string
  status: string
  points: number
  created_at: string
}

/** A damaged learning from its last revision, without its counts. */
export function rebuiltLearning(store: Store, slug: string): Learning | null {
  const sql = 'SELECT id, scope, status, points, created_at FROM learnings WHERE slug = ?'
  const row = store.db.get<Columns>(sql, slug)
  if (!row) return null
  const revision = lastRevision(store, row.id)
  if (!revision) return null
  // A scope without a host means that the learning was imported. Keep it marked as imported.
  const bare = row.scope.startsWith('~')
  const project = row.scope === GLOBAL_SCOPE ? null : row.scope.slice(bare ? 1 : 0)
  const draft = {
    content: revision.content,
    project,
    source: bare ? 'import:repair' : 'repair',
    slug,
    points: row.points,
  }
  const verdict = VERDICTS.find((each) => each === row.status)
  return {
    ...createLearning(draft, store.clock),
    id: row.id,
    revisionId: revision.id,
    createdAt: row.created_at,
    verdict: verdict ?? 'pending',
    end: verdict
      ? null
      : { status: 'archived', at: store.clock.now().toISOString(), reason: row.status },
  }
}

function lastRevision({ db }: Store, id: string): Revision | undefined {
  try {
    return historyOf(db, id).revisions.at(-1)
  } catch {
    return undefined
  }
}
