import type { Actor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'

export type AuditDetail = Record<string, string | number | boolean | null>

interface AuditEvent {
  /** "subject.verb", such as "person.deactivated". */
  action: `${string}.${string}`
  subjectId?: string
  /** Names and settings only. The log is never purged, so no learning's text and no secret. */
  detail?: AuditDetail
}

/** Call it in the transaction that makes the change. */
export async function recordAudit(ctx: Context, actor: Actor, event: AuditEvent): Promise<void> {
  const person = 'person' in actor ? actor.person : null
  await ctx.db.auditEntry.createMany({
    data: {
      at: ctx.now(),
      action: event.action,
      via: actor.kind,
      personId: person?.id,
      personName: person?.name,
      subjectId: event.subjectId,
      detail: JSON.stringify(event.detail ?? {}),
    },
  })
}
