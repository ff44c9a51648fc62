import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { loadStored } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import type { AuditDetail } from './record'

const PAGE_SIZE = 50

export interface AuditEntry {
  id: number
  at: Date
  action: string
  via: Actor['kind']
  personName: string | null
  subjectId: string | null
  detail: AuditDetail
  /** Of the learning that it is about, looked up now: the log itself holds no learning's words. */
  slug: string | null
}

function learningIdOf({ detail, subjectId }: Pick<AuditEntry, 'detail' | 'subjectId'>): string {
  return String(detail.learningId ?? subjectId)
}

/** Newest first. `older` is the next page's `before`; `area` is what precedes an action's dot. */
export async function listAudit(
  ctx: Context,
  actor: Actor,
  input: { before?: number; area?: string } = {},
): Promise<{ entries: AuditEntry[]; older: number | null }> {
  requireAdmin(actor)
  const rows = await ctx.db.auditEntry.findMany({
    where: {
      id: Number.isSafeInteger(input.before) ? { lt: input.before } : undefined,
      action: input.area ? { startsWith: `${input.area}.` } : undefined,
    },
    omit: { personId: true },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  const entries = rows.slice(0, PAGE_SIZE).map((row) => ({
    ...row,
    via: row.via as Actor['kind'],
    detail: JSON.parse(row.detail) as AuditDetail,
  }))
  const stored = await loadStored(ctx, entries.map(learningIdOf))
  const learnings = actor.kind === 'console' ? [] : visibleTo(actor, stored)
  const slugs = new Map(learnings.map(({ id, slug }) => [id, slug]))
  return {
    entries: entries.map((entry) => ({ ...entry, slug: slugs.get(learningIdOf(entry)) ?? null })),
    older: rows.length > PAGE_SIZE ? (entries.at(-1)?.id ?? null) : null,
  }
}
