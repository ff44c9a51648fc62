import { isImported, type Learning } from '@/lib/domain/learning/learning'
import { purgedRefusal } from '@/lib/domain/learning/purged'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { facetKey } from './facets'
import { maySee, visibleTo, type Stored } from './readers'
import { anyOf } from './text-index'

export interface StoredRow {
  data: string
  proposed: boolean
}

const STORED = { data: true, proposed: true } as const
const PREFIX_MATCHES_READ = 50

export function toStored({ data, proposed }: StoredRow): Stored {
  return { learning: JSON.parse(data) as Learning, proposed }
}

/** In the order of `ids`, without those that do not exist. */
export async function loadStored(ctx: Context, ids: string[]): Promise<Stored[]> {
  if (ids.length === 0) return []
  const rows = await ctx.db.$queryRaw<StoredRow[]>`
    SELECT data, proposed FROM json_each(${JSON.stringify(ids)}) AS wanted
    CROSS JOIN Learning ON Learning.id = wanted.value`
  return rows.map(toStored)
}

export async function loadLearnings(ctx: Context, ids: string[]): Promise<Learning[]> {
  return (await loadStored(ctx, ids)).map(({ learning }) => learning)
}

export async function withFingerprint(ctx: Context, fingerprints: string[]): Promise<Stored[]> {
  const rows = await ctx.db.$queryRaw<StoredRow[]>`
    SELECT data, proposed FROM Learning WHERE id IN (
      SELECT learningId FROM Fingerprint
      WHERE fingerprint IN (SELECT value FROM json_each(${JSON.stringify(fingerprints)})))
    ORDER BY row`
  return rows.map(toStored)
}

/** The ids of a project's learnings, whatever their status and audience. */
export async function idsIn(ctx: Context, project: string): Promise<string[]> {
  const [found] = await ctx.db.$queryRaw<{ ids: string }[]>`
    SELECT json_group_array(id) AS ids FROM Learning WHERE row IN (
      SELECT rowid FROM LearningSearch WHERE LearningSearch MATCH ${anyOf([facetKey('project', project)])})`
  return JSON.parse(found?.ids ?? '[]') as string[]
}

/** Whether the project has learnings, and all of them came from files. */
export async function isAllImported(ctx: Context, project: string): Promise<boolean> {
  const learnings = await loadLearnings(ctx, await idsIn(ctx, project))
  return learnings.length > 0 && learnings.every(isImported)
}

export async function supersededBy(ctx: Context, id: string): Promise<Stored[]> {
  const rows = await ctx.db.learning.findMany({ where: { supersededBy: id }, select: STORED })
  return rows.map(toStored)
}

/** Those of these ids and fingerprints that belonged to a purged learning. */
export async function purgedAmong(ctx: Context, keys: string[]): Promise<Set<string>> {
  const rows = await ctx.db.$queryRaw<{ key: string }[]>`
    SELECT key FROM Tombstone WHERE key IN (SELECT value FROM json_each(${JSON.stringify(keys)}))`
  return new Set(rows.map(({ key }) => key))
}

export async function refusePurged(ctx: Context, fingerprints: string[]): Promise<void> {
  if ((await purgedAmong(ctx, fingerprints)).size > 0) throw purgedRefusal()
}

/** By id, slug, or a unique prefix of either, among those that the actor may see. */
export async function findLearning(ctx: Context, actor: Actor, ref: string): Promise<Learning> {
  requireMember(actor)
  if (typeof ref !== 'string' || !ref) throw unknownLearning('')
  const id = ref.toUpperCase()
  const exact = await ctx.db.learning.findMany({
    where: { OR: [{ id }, { slug: ref }] },
    select: STORED,
  })
  const found = exact.map(toStored).find((stored) => maySee(actor, stored))
  if (found) return found.learning
  const from = (prefix: string) => ({ gte: prefix, lt: `${prefix}\u{10FFFF}` })
  const begun = await ctx.db.learning.findMany({
    where: { OR: [{ id: from(id) }, { slug: from(ref) }] },
    select: STORED,
    take: PREFIX_MATCHES_READ,
  })
  const [only, ...others] = visibleTo(actor, begun.map(toStored))
  if (!only) throw unknownLearning(ref)
  if (others.length === 0) return only
  throw new Refusal('ambiguous', {
    de: `Mehrere Learnings beginnen mit „${ref}“. Gib mehr vom Namen an.`,
    en: `Several learnings begin with "${ref}". Give more of the name.`,
  })
}

export function unknownLearning(ref: string): Refusal {
  const shown = ref.slice(0, 100)
  return new Refusal('not_found', {
    de: `Ein Learning „${shown}“ gibt es nicht, oder es ist nicht für das Team veröffentlicht.`,
    en: `There is no learning "${shown}", or it is not published to the team.`,
  })
}
