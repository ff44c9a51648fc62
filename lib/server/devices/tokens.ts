import { Refusal } from '@/lib/domain/refusal'
import type { TokenAccess } from '@/lib/domain/team/tokens'
import { actingPerson, type ActingPerson, type DeviceActor } from '@/lib/server/access/actor'
import { projectRightsOf } from '@/lib/server/access/projects'
import { hashToken, randomToken } from '@/lib/server/access/tokens'
import type { Context } from '@/lib/server/db/context'

/** Lets secret scanners, ours included, recognise a leaked token. */
const TOKEN_PREFIX = 'lgd_'

/** The token is returned this once; only its hash is kept. */
export async function registerDevice(
  ctx: Context,
  personId: string,
  name: string,
  access: TokenAccess = 'write',
) {
  const token = TOKEN_PREFIX + randomToken()
  const { id } = await ctx.db.device.create({
    data: {
      personId,
      name,
      access: access === 'write' ? null : access,
      tokenHash: hashToken(token),
      createdAt: ctx.now(),
    },
  })
  return { deviceId: id, token }
}

export function accessOf(device: { access: string | null }): TokenAccess {
  return (device.access ?? 'write') as TokenAccess
}

interface TokenRow extends ActingPerson {
  deviceId: string
  access: string | null
  endedAt: unknown
  isService: boolean | null
}

/** Reads the role, the active state and a revocation afresh. */
export async function actorOfToken(ctx: Context, token: string): Promise<DeviceActor> {
  const [device] = await ctx.db.$queryRaw<TokenRow[]>`
    SELECT Device.id AS deviceId, access, coalesce(revokedAt, deactivatedAt) AS endedAt,
      Person.id, email, Person.name, role, isService
    FROM Device JOIN Person ON Person.id = personId WHERE tokenHash = ${hashToken(token)}`
  if (!device) {
    throw new Refusal('unauthenticated', {
      de: 'Der Server kennt dieses Token nicht. Verbinde diesen Rechner mit „lehrgeld login URL“.',
      en: 'The server does not know this token. Connect this machine with "lehrgeld login URL".',
    })
  }
  if (device.endedAt !== null) {
    throw new Refusal('unauthenticated', {
      de: 'Der Zugang dieses Rechners wurde widerrufen. Verbinde ihn mit „lehrgeld login URL“ neu oder frage einen Admin.',
      en: 'This machine\'s access was revoked. Connect it again with "lehrgeld login URL", or ask an admin.',
    })
  }
  const person = actingPerson(device)
  return {
    kind: 'device',
    person,
    projects: await projectRightsOf(ctx, person),
    deviceId: device.deviceId,
    access: accessOf(device),
    isService: device.isService === true,
  }
}
