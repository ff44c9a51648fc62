import type { Role } from '@/lib/domain/team/roles'
import { actingPerson, type BrowserActor, type DeviceActor } from '@/lib/server/access/actor'
import { startSession } from '@/lib/server/access/sessions'
import { hashToken } from '@/lib/server/access/tokens'
import type { Context } from '@/lib/server/db/context'
import { registerDevice } from '@/lib/server/devices/tokens'
import { testContext } from './context'

/** Someone signed in as NAME@example.com, without a password, since hashing one is slow. */
export async function testPerson(
  ctx: Context,
  role: Role,
  name: string = role,
): Promise<BrowserActor> {
  const row = await ctx.db.person.create({
    data: { email: `${name.toLowerCase()}@example.com`, name, role, createdAt: ctx.now() },
  })
  return {
    kind: 'browser',
    person: actingPerson(row),
    sessionId: hashToken(await startSession(ctx, row.id)),
  }
}

export async function testDevice(
  ctx: Context,
  { person }: BrowserActor,
): Promise<DeviceActor & { token: string }> {
  return { kind: 'device', person, ...(await registerDevice(ctx, person.id, 'laptop')) }
}

/** A fresh database with one person of each role. */
export async function testTeam(options: { now?: Date } = {}) {
  const ctx = await testContext(options)
  return {
    ctx,
    admin: await testPerson(ctx, 'admin'),
    reviewer: await testPerson(ctx, 'reviewer'),
    member: await testPerson(ctx, 'member'),
  }
}
