// The rows of a list of learnings, in the order that was asked for.
import { otherLanguage, type Language } from '@/lib/domain/content/content'
import type { Context } from '@/lib/server/db/context'
import type { LEARNING_SORTS } from './views'

export interface Order {
  sort: (typeof LEARNING_SORTS)[number]
  language: Language
}

const ruleIn = (language: Language) => `data ->> '$.content.text.${language}.rule'`

/** The index gives the newest and the oldest at once. Any other order reads every match. */
export async function rowsInOrder(
  ctx: Context,
  match: string,
  { sort, language }: Order,
  { limit, offset = 0, after = 0, before = Number.MAX_SAFE_INTEGER }: Page,
): Promise<number[]> {
  const field = {
    newest: null,
    oldest: null,
    changed: `data ->> '$.updatedAt' DESC`,
    rule: `ltrim(coalesce(${ruleIn(language)}, ${ruleIn(otherLanguage(language))}), '\`*"') COLLATE NOCASE`,
    strongest: `data ->> '$.tally.points' DESC`,
    weakest: `data ->> '$.tally.points'`,
  }[sort]
  const matches =
    'SELECT rowid FROM LearningSearch WHERE LearningSearch MATCH ? AND rowid > ? AND rowid < ?'
  const ordered = field
    ? `SELECT row AS rowid FROM Learning WHERE row IN (${matches}) ORDER BY ${field}, row DESC`
    : `${matches} ORDER BY rowid ${sort === 'newest' ? 'DESC' : 'ASC'}`
  const [found] = await ctx.db.$queryRawUnsafe<{ list: string }[]>(
    `SELECT json_group_array(rowid) AS list FROM (${ordered} LIMIT ? OFFSET ?)`,
    match,
    ...[after, before, limit, offset].map(BigInt),
  )
  return JSON.parse(found?.list ?? '[]') as number[]
}

interface Page {
  limit: number
  offset?: number
  after?: number
  before?: number
}
