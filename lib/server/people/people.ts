import { Refusal } from '@/lib/domain/refusal'
import { actingPerson, type ActingPerson, type Actor } from '@/lib/server/access/actor'
import { requireAdmin, requireBrowser } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { announceAccess, restrictedProjects } from '@/lib/server/storage/project-names'
import { parseName, parseRole } from './fields'
import { countActiveAdmins, findPerson } from './records'

export interface TeamMember extends ActingPerson {
  active: boolean
  lastSignInAt: Date | null
  devices: number
}

/** Active people first, by name. */
export async function listPeople(ctx: Context, actor: Actor): Promise<TeamMember[]> {
  requireAdmin(actor)
  const rows = await ctx.db.person.findMany({
    where: { isService: null },
    include: { _count: { select: { devices: { where: { revokedAt: null } } } } },
  })
  return rows
    .map((row) => ({
      ...actingPerson(row),
      active: !row.deactivatedAt,
      lastSignInAt: row.lastSignInAt,
      devices: row._count.devices,
    }))
    .sort((a, b) => Number(b.active) - Number(a.active) || a.name.localeCompare(b.name))
}

export async function changeRole(
  ctx: Context,
  actor: Actor,
  input: { personId: string; role: string },
): Promise<void> {
  requireAdmin(actor)
  const role = parseRole(input.role)
  await inTransaction(ctx, async (ctx) => {
    const { id, email, role: from } = await findPerson(ctx, { personId: input.personId })
    if (from === role) return
    await ctx.db.person.update({ where: { id }, data: { role } })
    if (from === 'admin') await afterLosingAnAdmin(ctx, id)
    // Admins see every project, and so do their laptops.
    if (from === 'admin' || role === 'admin')
      for (const project of await restrictedProjects(ctx)) await announceAccess(ctx, project)
    const detail = { email, from, role }
    await recordAudit(ctx, actor, { action: 'person.role_changed', subjectId: id, detail })
  })
}

/** Ends the person's sessions, devices and links at once. Their learnings stay. */
export async function deactivatePerson(
  ctx: Context,
  actor: Actor,
  { personId }: { personId: string },
): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    const { id, email, role, deactivatedAt } = await findPerson(ctx, { personId })
    if (deactivatedAt) return
    await ctx.db.person.update({
      where: { id },
      data: {
        deactivatedAt: ctx.now(),
        sessions: { deleteMany: {} },
        devices: { updateMany: { where: { revokedAt: null }, data: { revokedAt: ctx.now() } } },
      },
    })
    await ctx.db.deviceRequest.deleteMany({ where: { personId } })
    await ctx.db.oneTimeLink.deleteMany({ where: { email } })
    if (role === 'admin') await afterLosingAnAdmin(ctx, id)
    await recordAudit(ctx, actor, {
      action: 'person.deactivated',
      subjectId: id,
      detail: { email },
    })
  })
}

/** Their devices stay revoked and must log in again. */
export async function reactivatePerson(
  ctx: Context,
  actor: Actor,
  { personId }: { personId: string },
): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    const { id, email, deactivatedAt } = await findPerson(ctx, { personId })
    if (!deactivatedAt) return
    await ctx.db.person.update({ where: { id }, data: { deactivatedAt: null } })
    await recordAudit(ctx, actor, {
      action: 'person.reactivated',
      subjectId: id,
      detail: { email },
    })
  })
}

export async function changeOwnName(ctx: Context, actor: Actor, input: { name: string }) {
  const { person } = requireBrowser(actor)
  await ctx.db.person.updateMany({
    where: { id: person.id },
    data: { name: parseName(input.name) },
  })
}

/**
 * Rolls back if no admin is left. Also revokes the links with which this person could regain the
 * role.
 */
async function afterLosingAnAdmin(ctx: Context, issuerId: string): Promise<void> {
  if ((await countActiveAdmins(ctx)) === 0) {
    throw new Refusal('invalid', {
      de: 'Das Team braucht mindestens einen Admin. Mache zuerst jemand anderen zum Admin.',
      en: 'The team needs at least one admin. Make someone else an admin first.',
    })
  }
  await ctx.db.oneTimeLink.deleteMany({ where: { issuerId } })
}
