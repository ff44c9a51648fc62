import { jsonForSql } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'

/** `counts` is for a learning of which only the tally changed; `access` for one of a restricted project; `push` has no row. */
export type FeedKind =
  'learning' | 'counts' | 'notice' | 'replay' | 'skill' | 'limits' | 'access' | 'push'

export interface RowKey {
  kind: FeedKind
  key: string
}

interface FeedEntry extends RowKey {
  /** `null` reaches every laptop. */
  project: string | null
}

/** An imported bare name matches in any case, so the feed knows projects in lower case. */
export function feedScope(project: string | null): string {
  return project?.toLowerCase() ?? ''
}

/** Tells the laptops to fetch these rows afresh. Call it in the transaction that changes them. */
export async function touch(ctx: Context, entries: FeedEntry | FeedEntry[]): Promise<void> {
  const list = [entries].flat().map(({ kind, key, project }) => [kind, key, feedScope(project)])
  if (list.length === 0) return
  await ctx.db.$executeRaw`
    INSERT OR REPLACE INTO FeedEntry (kind, key, scope)
    SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${jsonForSql(list)})`
}

/** The newest sequence number. */
export async function feedHead(ctx: Context): Promise<number> {
  const [newest] = await ctx.db.$queryRaw<{ seq: number }[]>`
    SELECT seq FROM FeedEntry ORDER BY seq DESC LIMIT 1`
  return Number(newest?.seq ?? 0)
}

/** For each project's feed scope, the newest entry about a rule rather than about its counts. */
export async function lastRuleChanges(
  ctx: Context,
  scopes: string[],
): Promise<Map<string, number>> {
  const rows = await ctx.db.$queryRaw<{ scope: string; seq: number | bigint | null }[]>`
    SELECT value AS scope, (SELECT max(seq) FROM FeedEntry WHERE kind = 'learning' AND scope = value) AS seq
    FROM json_each(${jsonForSql([...new Set(scopes)])})`
  return new Map(rows.map(({ scope, seq }) => [scope, Number(seq)]))
}

/** Has the laptops of project `to` fetch again all that the feed holds for project `from`. */
export async function repeatFeed(ctx: Context, from: string, to: string): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT OR REPLACE INTO FeedEntry (kind, key, scope)
    SELECT kind, key, ${feedScope(to)} FROM FeedEntry WHERE scope = ${feedScope(from)} ORDER BY seq`
}

/** For each of these learnings, the scopes in which it is or once was. */
export async function scopesOfEntries(ctx: Context, ids: string[]): Promise<Map<string, string[]>> {
  const entries = await ctx.db.feedEntry.findMany({ where: { kind: 'learning', key: { in: ids } } })
  const scopes = new Map<string, string[]>()
  for (const { key, scope } of entries) scopes.set(key, [...(scopes.get(key) ?? []), scope])
  return scopes
}
