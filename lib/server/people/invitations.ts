import type { Role } from '@/lib/domain/team/roles'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { parseEmail, parseRole } from './fields'
import { issueLink, type IssuedLink } from './links'
import { refuseKnownEmail } from './records'

export interface Invitation {
  id: string
  email: string
  role: Role
  expiresAt: Date
}

/** The admin passes the link on; inviting the same address again replaces it. */
export async function invitePerson(
  ctx: Context,
  actor: Actor,
  input: { email: string; role: string },
): Promise<IssuedLink> {
  requireAdmin(actor)
  const detail = { email: parseEmail(input.email), role: parseRole(input.role) }
  return inTransaction(ctx, async (ctx) => {
    await refuseKnownEmail(ctx, detail.email)
    await recordAudit(ctx, actor, { action: 'person.invited', detail })
    return issueLink(ctx, actor, { purpose: 'invite', ...detail })
  })
}

export async function listInvitations(ctx: Context, actor: Actor): Promise<Invitation[]> {
  requireAdmin(actor)
  const rows = await ctx.db.oneTimeLink.findMany({
    where: { purpose: 'invite', expiresAt: { gt: ctx.now() } },
    select: { id: true, email: true, role: true, expiresAt: true },
    orderBy: { createdAt: 'desc' },
  })
  return rows as Invitation[]
}

export async function revokeInvitation(
  ctx: Context,
  actor: Actor,
  { invitationId }: { invitationId: string },
): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    const link = await ctx.db.oneTimeLink.findUnique({ where: { id: invitationId } })
    if (link?.purpose !== 'invite') return
    await ctx.db.oneTimeLink.delete({ where: { id: link.id } })
    await recordAudit(ctx, actor, { action: 'person.uninvited', detail: { email: link.email } })
  })
}
