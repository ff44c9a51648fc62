// The learnings of an export, a page at a time, so that memory does not grow with their texts.
import type { Learning } from '@/lib/domain/learning/learning'
import type { Actor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { facetKey } from '@/lib/server/storage/facets'
import { loadStored } from '@/lib/server/storage/read'
import { readsAs, visibleTo } from '@/lib/server/storage/readers'
import { anyOf } from '@/lib/server/storage/text-index'

const KEYS_PER_QUERY = 2000
const LEARNINGS_PER_QUERY = 200

/** All that an export is sorted by. */
export interface SortKey {
  id: string
  fingerprint: string
  topic: string | null
}

export interface Selection {
  /** Values of the facet `project`; none means all. */
  projects: string[]
  keeps(learning: Learning): boolean
  /** Oldest first without it. */
  order?(a: SortKey, b: SortKey): number
}

export async function* selectedPages(
  ctx: Context,
  actor: Actor,
  { projects, keeps, order }: Selection,
): AsyncGenerator<Learning[]> {
  const keys = await sortKeys(ctx, actor, projects)
  if (order) keys.sort(order)
  for (let from = 0; from < keys.length; from += LEARNINGS_PER_QUERY) {
    const ids = keys.slice(from, from + LEARNINGS_PER_QUERY).map(({ id }) => id)
    const page = visibleTo(actor, await loadStored(ctx, ids)).filter(keeps)
    if (page.length > 0) yield page
  }
}

async function sortKeys(ctx: Context, actor: Actor, projects: string[]): Promise<SortKey[]> {
  const match = [readsAs(actor), projects.map((name) => facetKey('project', name))]
    .filter((keys) => keys.length > 0)
    .map(anyOf)
    .join(' AND ')
  const keys: (SortKey & { row: number })[] = []
  for (;;) {
    const [found] = await ctx.db.$queryRaw<{ list: string }[]>`
      SELECT json_group_array(json_object('row', row, 'id', id,
        'fingerprint', data ->> '$.fingerprint', 'topic', data ->> '$.content.topic')) AS list
      FROM (SELECT row, id, data FROM Learning WHERE row IN (
        SELECT rowid FROM LearningSearch
        WHERE LearningSearch MATCH ${match} AND rowid > ${BigInt(keys.at(-1)?.row ?? 0)}
        ORDER BY rowid LIMIT ${BigInt(KEYS_PER_QUERY)}) ORDER BY row)`
    const page = JSON.parse(found?.list ?? '[]') as typeof keys
    keys.push(...page)
    if (page.length < KEYS_PER_QUERY) return keys
  }
}
