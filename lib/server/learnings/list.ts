import * as z from 'zod'
import { LANGUAGES } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { LIMITS } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { searchQuery } from '@/lib/domain/search/query'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { parsed } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import {
  ANY_STATUS,
  COUNT_CAP,
  FACETS,
  type Facet,
  type Filters,
} from '@/lib/server/storage/facet-names'
import { ACTIVE, facetKey, splitFacetKey } from '@/lib/server/storage/facets'
import { currentName } from '@/lib/server/storage/project-names'
import { readsAs, TEAM } from '@/lib/server/storage/readers'
import { anyOf } from '@/lib/server/storage/text-index'
import { inVisibleProjects, visibleCounts } from '@/lib/server/storage/visible'
import { rowsInOrder } from './list-order'
import { LEARNING_SORTS, MAX_SELECTED, type LearningList, type LearningQuery } from './views'

const PAGE_SIZE = 30
const VALUES_PER_FACET = 300

const querySchema = z.object({
  query: z.string().default(''),
  filters: z.partialRecord(z.enum(FACETS), z.string().max(LIMITS.name).optional()).default({}),
  sort: z.enum(LEARNING_SORTS).catch('newest'),
  language: z.enum(LANGUAGES).default('en'),
  before: z.int().positive().optional(),
  page: z.int().min(1).max(1_000_000).default(1),
})

/** Lists, filters and searches in both languages; the last word may be unfinished. */
export async function listLearnings(
  ctx: Context,
  actor: Actor,
  input: LearningQuery = {},
): Promise<LearningList> {
  const {
    filters,
    words,
    keys,
    match,
    before,
    page: number,
    order,
  } = await readListQuery(ctx, actor, input)
  const isWhole = !words && keys.length === 0 && !filters.status
  // The counters know the total of the whole list, and of any one filter.
  const [only = ACTIVE, ...more] = keys
  const isCounted = !words && more.length === 0 && filters.status !== ANY_STATUS

  const counts = await visibleCounts(ctx, actor)
  const limit = isWhole ? PAGE_SIZE + 1 : COUNT_CAP + 1
  const newest = await rowsInOrder(ctx, match, { ...order, sort: 'newest' }, { limit })
  const isByAge = order.sort === 'newest'
  const from = isByAge ? { before } : { offset: (number - 1) * PAGE_SIZE }
  const rows =
    isByAge && !before
      ? newest
      : await rowsInOrder(ctx, match, order, { ...from, limit: PAGE_SIZE + 1 })
  const hasMore = rows.length > PAGE_SIZE
  const page = rows.slice(0, PAGE_SIZE)
  const narrowed = newest.length > COUNT_CAP || isWhole ? null : await countFacets(ctx, newest)
  return {
    learnings: await learningsAt(ctx, page),
    total: isCounted
      ? { count: counts.get(only) ?? 0, capped: false }
      : { count: Math.min(newest.length, COUNT_CAP), capped: newest.length > COUNT_CAP },
    facets: facetValues(counts, isWhole ? counts : narrowed, filters),
    hasMore,
    older: isByAge && hasMore ? (page.at(-1) ?? null) : null,
  }
}

/** For "select all": the learnings of every page, up to MAX_SELECTED. */
export async function listAllLearnings(
  ctx: Context,
  actor: Actor,
  input: LearningQuery = {},
): Promise<Learning[]> {
  requireRole(actor, 'member')
  const { match, order } = await readListQuery(ctx, actor, input)
  return learningsAt(ctx, await rowsInOrder(ctx, match, order, { limit: MAX_SELECTED }))
}

export async function readListQuery(ctx: Context, actor: Actor, input: LearningQuery) {
  const readers = readsAs(actor)
  const { query, filters, before, page, ...order } = parseOrRefuse(querySchema, input)
  if (filters.project) filters.project = await currentName(ctx, filters.project)
  const words = searchQuery(query, { asYouType: true })
  const keys = keysOf(filters)
  const match = inVisibleProjects(actor, matchFor(readers, keys, words, !filters.status))
  return { filters, words, keys, match, before, page, order }
}

function keysOf(filters: Filters): string[] {
  return FACETS.flatMap((facet) => {
    const value = filters[facet]
    return !value || (facet === 'status' && value === ANY_STATUS) ? [] : [facetKey(facet, value)]
  })
}

/**
 * Exclude the few unpublished or ended learnings. Intersecting with the long list of all others
 * would be slow.
 */
function matchFor(
  readers: string[],
  keys: string[],
  words: string | null,
  onlyActive: boolean,
): string {
  const wanted = [...keys.map((key) => anyOf([key])), ...(words ? [`(${words})`] : [])]
  const own = readers.filter((reader) => reader !== TEAM)
  const hidden = `(${anyOf([facetKey('audience', 'author')])} NOT ${anyOf(own)})`
  const ended = anyOf([facetKey('status', 'archived'), facetKey('status', 'graduated')])
  const visible = wanted.length > 0 ? `(${wanted.join(' AND ')}) NOT ${hidden}` : anyOf(readers)
  return onlyActive ? `(${visible}) NOT ${ended}` : visible
}

export async function learningsAt(ctx: Context, rows: number[]): Promise<Learning[]> {
  return parsed(
    await ctx.db.$queryRaw<{ data: string }[]>`
      SELECT data FROM json_each(${JSON.stringify(rows)}) AS page
      CROSS JOIN Learning ON Learning.row = page.value`,
  )
}

async function countFacets(ctx: Context, rows: number[]): Promise<Map<string, number>> {
  const [found] = await ctx.db.$queryRaw<{ lists: string | null }[]>`
    SELECT group_concat(facets) AS lists FROM Learning
    WHERE row IN (SELECT value FROM json_each(${JSON.stringify(rows)}))`
  const counts = new Map<string, number>()
  for (const key of (JSON.parse(`[${found?.lists ?? ''}]`) as string[][]).flat()) {
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  return counts
}

/** Values that no match has are left out, unless choosing one would replace a filter or widen the status. */
function facetValues(
  known: Map<string, number>,
  matching: Map<string, number> | null,
  filters: Filters,
): LearningList['facets'] {
  const facets = Object.fromEntries(
    FACETS.map((facet) => [facet, [] as unknown[]]),
  ) as LearningList['facets']
  for (const key of new Set([...(matching?.keys() ?? []), ...known.keys()])) {
    if (key === ACTIVE) continue
    const [facet, value] = splitFacetKey(key) as [Facet, string]
    const count = matching?.get(key) ?? null
    const isOffered = count !== null || !matching || filters[facet] || facet === 'status'
    if (isOffered && facets[facet].length < VALUES_PER_FACET) facets[facet].push({ value, count })
  }
  return facets
}
