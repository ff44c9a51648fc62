// A service, such as a CI job, holds tokens of its own. It is stored as a member who cannot sign in,
// so it is an author like any other, and sees a restricted project only if that names it.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import { SERVICE_ACCESS, type ServiceAccess } from '@/lib/domain/team/tokens'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { parseName } from '@/lib/server/people/fields'
import { takeReservedId } from '@/lib/server/people/reserved-ids'
import { connectDevice } from './devices'

export interface ServiceToken {
  id: string
  service: string
  access: ServiceAccess
  createdAt: Date
  lastSyncAt: Date | null
}

const accessInput = z.object({ access: z.enum(SERVICE_ACCESS) })
const OF_SERVICES = { revokedAt: null, person: { isService: true } }

export async function listServiceTokens(ctx: Context, actor: Actor): Promise<ServiceToken[]> {
  requireAdmin(actor)
  const tokens = await ctx.db.device.findMany({
    where: OF_SERVICES,
    orderBy: [{ name: 'asc' }, { createdAt: 'desc' }],
  })
  return tokens.map(({ id, name, access, createdAt, lastSyncAt }) => ({
    id,
    service: name,
    access: access as ServiceAccess,
    createdAt,
    lastSyncAt,
  }))
}

/** A second token for the same name belongs to the same service, so a token can be replaced. */
export async function addServiceToken(
  ctx: Context,
  actor: Actor,
  input: { service: string; access: string },
): Promise<string> {
  requireAdmin(actor)
  const name = parseName(input.service)
  const { access } = parseOrRefuse(accessInput, input)
  const email = `service:${name.toLowerCase().replaceAll('@', ' at ')}`
  return inTransaction(ctx, async (ctx) => {
    const service =
      (await ctx.db.person.findUnique({ where: { email } })) ??
      (await ctx.db.person.create({
        data: {
          id: await takeReservedId(ctx, email),
          email,
          name,
          role: 'member',
          isService: true,
          createdAt: ctx.now(),
        },
      }))
    return (await connectDevice(ctx, actor, service, service.name, access)).token
  })
}

export async function changeServiceAccess(
  ctx: Context,
  actor: Actor,
  input: { id: string; access: string },
): Promise<void> {
  requireAdmin(actor)
  const { access } = parseOrRefuse(accessInput, input)
  await inTransaction(ctx, async (ctx) => {
    const token = await ctx.db.device.findFirst({ where: { ...OF_SERVICES, id: String(input.id) } })
    if (!token) {
      throw new Refusal('not_found', {
        de: 'Dieses Token wurde widerrufen, oder es gehört keinem Dienst.',
        en: 'This token was revoked, or it does not belong to a service.',
      })
    }
    await ctx.db.device.update({ where: { id: token.id }, data: { access } })
    const detail = { device: token.name, access }
    await recordAudit(ctx, actor, { action: 'device.access_changed', subjectId: token.id, detail })
  })
}
