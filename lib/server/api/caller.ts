import { MINUTE_MS } from '@/lib/domain/time'
import { ANONYMOUS, type Actor } from '@/lib/server/access/actor'
import { countInBatches, type RateLimit } from '@/lib/server/access/rate-limit'
import type { Context } from '@/lib/server/db/context'
import { actorOfToken } from '@/lib/server/devices/tokens'

const PER_DEVICE: RateLimit = { name: 'device', attempts: 1200, windowMs: MINUTE_MS }

export function bearerToken(authorization: string | null | undefined): string | null {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? null
}

/** The device whose token is in this Authorization header, else anonymous. Counts its request. */
export async function callerOf(
  ctx: Context,
  authorization: string | null | undefined,
): Promise<Actor> {
  const token = bearerToken(authorization)
  if (token === null) return ANONYMOUS
  const device = await actorOfToken(ctx, token)
  await countInBatches(ctx, PER_DEVICE, device.deviceId)
  return device
}
