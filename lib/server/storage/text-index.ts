import type { Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { projectNamed, scopesOf } from '@/lib/domain/project'
import { searchDocument } from '@/lib/domain/search/document'
import { similarityTerms } from '@/lib/domain/similarity/candidates'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import type { Counted } from './facet-counts'

export interface Indexed extends Counted {
  row: number
  learning: Learning
}

/** Any string as one token that no word of a text can equal. */
export function keyToken(key: string): string {
  return `0k${Buffer.from(key).toString('hex')}`
}

export function anyOf(keys: string[]): string {
  return `(${keys.map((key) => `"${keyToken(key)}"`).join(' OR ')})`
}

/** Matches the learnings in LearningTerms that can meet this one in a project; all if it is global. */
export function nearTo(learning: Learning): string | null {
  if (learning.project === null) return null
  return anyOf([...scopesOf(projectNamed(learning.project)), `reaches ${scopeOf(learning)}`])
}

function scopeKeys(learning: Learning): string[] {
  const reached = learning.project === null ? [] : scopesOf(projectNamed(learning.project))
  return [scopeOf(learning), ...reached.filter(Boolean).map((scope) => `reaches ${scope}`)]
}

const facetTokens = ({ facets, readers }: Counted): string =>
  [...facets, ...readers].map(keyToken).join(' ')

export async function addToIndexes(ctx: Context, entries: Indexed[]): Promise<void> {
  const searched = entries.map((entry) => ({
    rowid: entry.row,
    document: searchDocument(entry.learning),
    facets: facetTokens(entry),
  }))
  const compared = entries.map(({ row, learning }) => ({
    rowid: row,
    terms: similarityTerms(learning.content).join(' '),
    scopes: scopeKeys(learning).map(keyToken).join(' '),
  }))
  await insertRows(ctx, 'LearningSearch', searched)
  await insertRows(ctx, 'LearningTerms', compared)
}

export async function replaceInIndexes(ctx: Context, entry: Indexed): Promise<void> {
  await dropFromIndexes(ctx, entry.row)
  await addToIndexes(ctx, [entry])
}

export async function updateFacetTokens(ctx: Context, entry: Indexed): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE LearningSearch SET facets = ${facetTokens(entry)} WHERE rowid = ${BigInt(entry.row)}`
}

export async function dropFromIndexes(ctx: Context, row: number): Promise<void> {
  await ctx.db.$executeRaw`DELETE FROM LearningSearch WHERE rowid = ${BigInt(row)}`
  await ctx.db.$executeRaw`DELETE FROM LearningTerms WHERE rowid = ${BigInt(row)}`
}

/** A dropped row's words stay in the indexes until their segments are merged. */
export async function rewriteIndexes(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`INSERT INTO LearningSearch (LearningSearch) VALUES ('optimize')`
  await ctx.db.$executeRaw`INSERT INTO LearningTerms (LearningTerms) VALUES ('optimize')`
}
