import { randomInt } from 'node:crypto'
import { Refusal } from '@/lib/domain/refusal'
import { MINUTE_MS } from '@/lib/domain/time'
import type { DevicePollReply, DeviceStartReply } from '@/lib/protocol/device'
import { actingPerson, ANONYMOUS, type Actor } from '@/lib/server/access/actor'
import { requireBrowser } from '@/lib/server/access/guards'
import { countAttempt, refundAttempt, type RateLimit } from '@/lib/server/access/rate-limit'
import { hashToken, randomToken } from '@/lib/server/access/tokens'
import { fromNow, inTransaction, type Context } from '@/lib/server/db/context'
import { nameOrFallback } from '@/lib/server/people/fields'
import { findActivePerson } from '@/lib/server/people/records'
import { connectDevice } from './devices'

const LIFETIME_MS = 10 * MINUTE_MS
const POLL_SECONDS = 1
/** No vowels, so no words, and nothing that looks like a digit. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'
const CODE_LENGTH = 8

const STARTS: RateLimit = { name: 'device-start', attempts: 100, windowMs: LIFETIME_MS }
const WRONG_CODES: RateLimit = { name: 'device-code', attempts: 20, windowMs: LIFETIME_MS }

/** "bcdf ghjk" is BCDF-GHJK. */
function normalCode(typed: string): string {
  const letters = typed.toUpperCase().replace(/[^A-Z]/g, '')
  return `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`
}

/** The laptop shows `userCode` to its user and polls with `deviceCode`, which stays secret. */
export async function startDeviceLogin(
  ctx: Context,
  input: { name: string; address: string },
): Promise<DeviceStartReply> {
  await countAttempt(ctx, STARTS, input.address)
  const letters = Array.from(
    { length: CODE_LENGTH },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  )
  const userCode = normalCode(letters.join(''))
  const deviceCode = randomToken()
  await ctx.db.deviceRequest.create({
    data: {
      deviceCodeHash: hashToken(deviceCode),
      userCode,
      name: nameOrFallback(input.name, 'laptop'),
      address: input.address,
      state: 'pending',
      createdAt: ctx.now(),
      expiresAt: fromNow(ctx, LIFETIME_MS),
    },
  })
  return {
    deviceCode,
    userCode,
    confirmPath: `/device?code=${userCode}`,
    expiresInSeconds: LIFETIME_MS / 1000,
    intervalSeconds: POLL_SECONDS,
  }
}

/** What the person sees before confirming, so that they can tell their own laptop from another's. */
export async function describeDeviceRequest(ctx: Context, actor: Actor, input: { code: string }) {
  const { person } = requireBrowser(actor)
  await countAttempt(ctx, WRONG_CODES, person.id)
  const request = await ctx.db.deviceRequest.findFirst({
    where: { userCode: normalCode(input.code), state: 'pending', expiresAt: { gt: ctx.now() } },
  })
  if (!request) throw unknownCode()
  await refundAttempt(ctx, WRONG_CODES, person.id)
  const { userCode, name, address, createdAt } = request
  return { code: userCode, name, address, createdAt }
}

export async function decideDeviceRequest(
  ctx: Context,
  actor: Actor,
  input: { code: string; confirm: boolean },
): Promise<void> {
  const { person } = requireBrowser(actor)
  const { code } = await describeDeviceRequest(ctx, actor, input)
  const { count } = await ctx.db.deviceRequest.updateMany({
    where: { userCode: code, state: 'pending' },
    data: { state: input.confirm ? 'confirmed' : 'denied', personId: person.id },
  })
  if (count === 0) throw unknownCode()
}

/** What became of a code that this person confirmed. Only the terminal's next poll connects it. */
export async function deviceLoginState(
  ctx: Context,
  actor: Actor,
  input: { code: string },
): Promise<'waiting' | 'connected' | 'over'> {
  const { person } = requireBrowser(actor)
  const request = await ctx.db.deviceRequest.findFirst({
    where: { userCode: normalCode(input.code), personId: person.id },
  })
  if (request?.state === 'connected') return 'connected'
  return request?.state === 'confirmed' && request.expiresAt > ctx.now() ? 'waiting' : 'over'
}

/** Hands out the token once. */
export async function pollDeviceLogin(
  ctx: Context,
  input: { deviceCode: string },
): Promise<DevicePollReply> {
  const where = { deviceCodeHash: hashToken(input.deviceCode), expiresAt: { gt: ctx.now() } }
  const request = await ctx.db.deviceRequest.findFirst({ where })
  if (!request) return { status: 'expired' }
  const { personId, state, name } = request
  if (personId === null) return { status: 'pending' }
  if (state === 'denied') return { status: 'denied' }
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.deviceRequest.updateMany({
      where: { ...where, state: 'confirmed' },
      data: { state: 'connected' },
    })
    if (count === 0) return { status: 'expired' }
    const person = actingPerson(await findActivePerson(ctx, { personId }))
    return { status: 'confirmed', person, ...(await connectDevice(ctx, ANONYMOUS, person, name)) }
  })
}

function unknownCode(): Refusal {
  return new Refusal('not_found', {
    de: 'Dieser Code ist falsch, abgelaufen oder schon benutzt. „lehrgeld login“ zeigt dir einen neuen.',
    en: 'This code is wrong, expired or already used. "lehrgeld login" shows you a new one.',
  })
}
