import { Refusal } from '@/lib/domain/refusal'
import type { TokenAccess } from '@/lib/domain/team/tokens'
import type { DeviceHost } from '@/lib/protocol/sync'
import type { Actor } from '@/lib/server/access/actor'
import {
  readOnlyRefusal,
  requireBrowser,
  requireConsole,
  requireDevice,
} from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { parseName } from '@/lib/server/people/fields'
import { findActivePerson } from '@/lib/server/people/records'
import { withCurrency } from './progress'
import { accessOf, registerDevice } from './tokens'

export interface ListedDevice {
  id: string
  name: string
  person: { id: string; name: string }
  access: TokenAccess
  clientVersion: string | null
  /** `null` if the laptop has not told them. */
  hosts: DeviceHost[] | null
  createdAt: Date
  lastSyncAt: Date | null
  /** It holds the current rules of the projects that it has linked. */
  isCurrent: boolean
  /** Its client is too old to be sent some of those rules. */
  needsUpgrade: boolean
}

/** An admin sees and revokes everyone's devices, other people their own. */
function within(actor: Actor) {
  const { person } = requireBrowser(actor)
  return { revokedAt: null, personId: person.role === 'admin' ? undefined : person.id }
}

export async function listDevices(ctx: Context, actor: Actor): Promise<ListedDevice[]> {
  const devices = await ctx.db.device.findMany({
    where: within(actor),
    select: {
      id: true,
      name: true,
      person: { select: { id: true, name: true } },
      access: true,
      clientVersion: true,
      hosts: true,
      createdAt: true,
      lastSyncAt: true,
      protocol: true,
      syncedUpTo: true,
      scopes: true,
    },
    orderBy: [{ person: { name: 'asc' } }, { createdAt: 'desc' }],
  })
  const hostsIn = (json: string | null) => JSON.parse(json ?? 'null') as DeviceHost[] | null
  return withCurrency(
    ctx,
    devices.map((device) => ({
      ...device,
      access: accessOf(device),
      hosts: hostsIn(device.hosts),
    })),
  )
}

export async function revokeDevice(ctx: Context, actor: Actor, input: { deviceId: string }) {
  await revoke(ctx, actor, { ...within(actor), id: input.deviceId })
}

/** `lehrgeld logout`. */
export async function revokeOwnDevice(ctx: Context, actor: Actor): Promise<void> {
  const { deviceId, access } = requireDevice(actor)
  if (access === 'read') throw readOnlyRefusal()
  await revoke(ctx, actor, { id: deviceId })
}

async function revoke(ctx: Context, actor: Actor, where: { id: string; personId?: string }) {
  await inTransaction(ctx, async (ctx) => {
    const device = await ctx.db.device.findFirst({ where, include: { person: true } })
    if (!device) {
      throw new Refusal('not_found', {
        de: 'Dieses Gerät ist nicht mehr verbunden, oder es gehört jemand anderem.',
        en: 'This device is no longer connected, or it belongs to someone else.',
      })
    }
    await ctx.db.device.update({ where: { id: device.id }, data: { revokedAt: ctx.now() } })
    const detail = { device: device.name, email: device.person.email }
    await recordAudit(ctx, actor, { action: 'device.revoked', subjectId: device.id, detail })
  })
}

/** `lehrgeld admin add-token`, for a machine without a browser. */
export async function addDeviceToken(
  ctx: Context,
  actor: Actor,
  input: { email: string; name?: string; readOnly?: boolean },
): Promise<string> {
  requireConsole(actor)
  const name = parseName(input.name ?? 'admin add-token')
  return inTransaction(ctx, async (ctx) => {
    const person = await findActivePerson(ctx, { email: input.email })
    return (await connectDevice(ctx, actor, person, name, input.readOnly ? 'read' : 'write')).token
  })
}

/** Inside a transaction. */
export async function connectDevice(
  ctx: Context,
  actor: Actor,
  person: { id: string; email: string },
  name: string,
  access: TokenAccess = 'write',
) {
  const { deviceId, token } = await registerDevice(ctx, person.id, name, access)
  const detail = { device: name, email: person.email, ...(access !== 'write' && { access }) }
  await recordAudit(ctx, actor, { action: 'device.connected', subjectId: deviceId, detail })
  return { deviceId, token }
}
