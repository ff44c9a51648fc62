import { toLearningJson } from '@/lib/domain/learning/json'
import { learningsQuery } from '@/lib/protocol/read-api'
import type { Actor } from '@/lib/server/access/actor'
import { requireDevice } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { learningsAt, readListQuery } from '@/lib/server/learnings/list'
import { rowsInOrder } from '@/lib/server/learnings/list-order'
import { pageOf, positionIn, readParameters } from './paging'

/** The published learnings and the token's own, as a sync would bring them. */
export async function readLearnings(ctx: Context, actor: Actor, parameters: URLSearchParams) {
  const { isService } = requireDevice(actor)
  const { q, sort, language, limit, cursor, ...filters } = readParameters(
    learningsQuery,
    parameters,
  )
  // Nobody has read what an unattended agent proposed, so it does not come back to other jobs.
  if (isService) filters.audience = 'team'
  const { match, order } = await readListQuery(ctx, actor, { query: q, filters, sort, language })
  const list = `learnings/${sort}`
  const position = Number(positionIn(list, cursor, /^[1-9]\d{0,14}$/)) || undefined
  // An order by age continues from a row, so changes meanwhile skip nothing. Others count entries.
  const isByAge = sort === 'newest' || sort === 'oldest'
  const from = isByAge
    ? { [sort === 'newest' ? 'before' : 'after']: position }
    : { offset: position }
  const rows = await rowsInOrder(ctx, match, order, { ...from, limit: limit + 1 })
  const { page, next } = pageOf(list, rows, limit, (row) =>
    isByAge ? row : (position ?? 0) + limit,
  )
  return { learnings: (await learningsAt(ctx, page)).map(toLearningJson), next }
}
