import { Refusal } from '@/lib/domain/refusal'
import type { TokenAccess } from '@/lib/domain/team/tokens'
import { actingPerson, type DeviceActor } from '@/lib/server/access/actor'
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

/** Reads the role, the active state and a revocation afresh. */
export async function actorOfToken(ctx: Context, token: string): Promise<DeviceActor> {
  const device = await ctx.db.device.findUnique({
    where: { tokenHash: hashToken(token) },
    include: { person: true },
  })
  if (!device) {
    throw new Refusal('unauthenticated', {
      de: 'Der Server kennt dieses Token nicht. Verbinde diesen Rechner mit „lehrgeld login URL“.',
      en: 'The server does not know this token. Connect this machine with "lehrgeld login URL".',
    })
  }
  if (device.revokedAt || device.person.deactivatedAt) {
    throw new Refusal('unauthenticated', {
      de: 'Der Zugang dieses Rechners wurde widerrufen. Verbinde ihn mit „lehrgeld login URL“ neu oder frage einen Admin.',
      en: 'This machine\'s access was revoked. Connect it again with "lehrgeld login URL", or ask an admin.',
    })
  }
  const person = actingPerson(device.person)
  return {
    kind: 'device',
    person,
    projects: await projectRightsOf(ctx, person),
    deviceId: device.id,
    access: accessOf(device),
    isService: device.person.isService === true,
  }
}
